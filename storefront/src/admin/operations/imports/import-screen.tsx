import { Box, Grid } from '@chakra-ui/react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { BackLink } from '~/admin/ui/back-link'
import { LeaveGuard } from '~/admin/ui/leave-guard'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { PageHeading } from '~/ui/page'
import { ChooseFile } from './choose-file'
import type { ChosenFile } from './chosen-file'
import { ImportProgress } from './import-progress'
import { Review } from './review'
import { usePictureBatch } from './use-picture-batch'

/** The import under way is named in the address, so a reload goes on watching it. */
export function ImportScreen(): ReactElement {
  const t = useT()
  const { params, setSearch } = useUrlState()
  const [file, setFile] = useState<ChosenFile | null>(null)
  const id = params.get('id')
  // Held here, so that photos go on uploading from one step to the next.
  const batch = usePictureBatch()

  // Each step replaces the control that led to it, which would drop the focus.
  const step = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!id && !file) return
    step.current?.focus({ preventScroll: true })
    document.documentElement.scrollTop = 0
  }, [id, file])

  function watch(started: string): void {
    setSearch(withQuery('', { id: started }))
    setFile(null)
  }

  return (
    <Box maxW="3xl">
      <PageMeta title={t('importScreen.title')} noIndex />
      <BackLink to="/admin/products">{t('products.title')}</BackLink>
      <PageHeading title={t('importScreen.title')} />
      <Grid ref={step} tabIndex={-1} outline="none" templateColumns="minmax(0, 1fr)" gap="4">
        {id && <ImportProgress key={id} id={id} batch={batch} />}
        {/* A file corrected and chosen again keeps what the owner said of its columns. */}
        {!id && file && <Review key={file.name} file={file} onFile={setFile} onStarted={watch} />}
        {!id && !file && <ChooseFile onFile={setFile} batch={batch} />}
      </Grid>
      <LeaveGuard hasWork={batch.waiting > 0} />
    </Box>
  )
}
