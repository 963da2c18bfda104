import { Grid } from '@chakra-ui/react'
import type { RedirectImport } from '@vitrina/shared/operations/redirect-import'
import { useState, type ReactElement } from 'react'
import { DropZone } from '~/ui/drop-zone'
import { Muted } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { toast } from '~/ui/toast'
import { SHEET_ENDINGS, useFileChoice, type ChosenFile } from '../imports/chosen-file'
import { ProblemList } from '../imports/problem-list'

const PATH = '/api/staff/redirect-imports'

const countWrites = ({ added, changed }: RedirectImport): number => added + changed

function Preview({ preview }: { preview: RedirectImport }): ReactElement {
  const t = useT()
  const { added, changed, unchanged, leftOut, problems } = preview
  const isUsable = added + changed + unchanged > 0
  return (
    <>
      {isUsable ? (
        <Alert tone="success">{t('links.import.summary', { added, changed, unchanged })}</Alert>
      ) : (
        <Alert tone="danger">{t('links.import.unusable')}</Alert>
      )}
      {isUsable && leftOut > 0 && (
        <Alert tone="warning">{t('links.import.leftOut', { count: leftOut })}</Alert>
      )}
      {problems.length > 0 && <ProblemList problems={problems} />}
    </>
  )
}

/** Checks a file as soon as it is chosen, and imports its sound rows once the owner has seen the rest. */
export function RedirectImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const [file, setFile] = useState<ChosenFile>()
  const checking = useSend(async (api, chosen: ChosenFile) => {
    setFile(chosen)
    return api<RedirectImport>(`${PATH}/preview`, { body: chosen.content })
  })
  const importing = useSend(async (api) => {
    const done = await api<RedirectImport>(`${PATH}?skipErrors=1`, { body: file?.content })
    toast({ title: t('links.import.done', { count: countWrites(done) }) })
    onClose()
  })
  const { choose, refusal } = useFileChoice((chosen) => {
    importing.reset()
    void checking.send(chosen)
  })
  const preview = refusal ? undefined : checking.answer
  const count = preview ? countWrites(preview) : 0

  const footer = (
    <>
      <Button variant="outline" onClick={onClose}>
        {t('common.cancel')}
      </Button>
      {count > 0 && (
        <Button loading={importing.isBusy} mdDown={{ flex: '1' }} onClick={() => importing.send()}>
          {t('links.import.confirm', { count })}
        </Button>
      )}
    </>
  )

  return (
    <Dialog title={t('links.import.title')} footer={footer} onClose={onClose}>
      <Grid templateColumns="minmax(0, 1fr)" gap="4" fontSize="sm" overflowWrap="anywhere">
        <Muted>{t('links.import.intro')}</Muted>
        <DropZone
          label={t('importScreen.choose')}
          hint={file?.name ?? t('importScreen.chooseHint')}
          accept={SHEET_ENDINGS}
          onPick={choose}
        />
        {refusal && <Alert tone="danger">{refusal}</Alert>}
        {checking.pending && (
          <Muted role="status">{t('links.import.checking', { name: checking.pending.name })}</Muted>
        )}
        <SendFailure failure={checking.failure ?? importing.failure} />
        {preview && <Preview preview={preview} />}
      </Grid>
    </Dialog>
  )
}
