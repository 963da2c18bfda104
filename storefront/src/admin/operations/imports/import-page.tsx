import { Box, Grid } from '@chakra-ui/react'
import { useEffect, useRef, type PropsWithChildren, type ReactElement } from 'react'
import { BackLink } from '~/admin/ui/back-link'
import { PageMeta } from '~/lib/page-meta'
import { PageHeading } from '~/ui/page'

type ImportPageProps = PropsWithChildren<{
  title: string
  back: { to: string; label: string }
  /** Whatever tells one step from the next. Null at the first. */
  step: unknown
}>

export function ImportPage({ title, back, step, children }: ImportPageProps): ReactElement {
  // Each step replaces the control that led to it, which would drop the focus.
  const content = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!step) return
    content.current?.focus({ preventScroll: true })
    document.documentElement.scrollTop = 0
  }, [step])

  return (
    <Box maxW="3xl">
      <PageMeta title={title} noIndex />
      <BackLink to={back.to}>{back.label}</BackLink>
      <PageHeading title={title} />
      <Grid ref={content} tabIndex={-1} outline="none" templateColumns="minmax(0, 1fr)" gap="4">
        {children}
      </Grid>
    </Box>
  )
}
