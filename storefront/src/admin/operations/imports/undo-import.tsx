import { Stack } from '@chakra-ui/react'
import type { ImportStatus, UndoStatus } from '@vitrina/shared/operations/import-views'
import { useState, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { withQuery } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { TextLink } from '~/ui/text-link'
import { CountedProgress } from './counted-progress'
import { IMPORTS_API } from './import-api'
import { ShortList } from './short-list'

type UndoButtonProps = { status: ImportStatus; onStarted: (status: ImportStatus) => unknown }

export function UndoButton({ status: { id, result }, onStarted }: UndoButtonProps): ReactElement {
  const t = useT()
  const language = useLocale()
  const [isAsking, setAsking] = useState(false)
  const { send, isBusy, failure, reset } = useSend(async (api) => {
    const path = withQuery(`${IMPORTS_API}/${id}/undo`, { language })
    await onStarted(await api<ImportStatus>(path, { body: {} }))
    setAsking(false)
  })

  function close(): void {
    setAsking(false)
    reset()
  }

  return (
    <>
      <Button variant="outline" onClick={() => setAsking(true)}>
        {t('importUndo.open')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('importUndo.question')}
          action={t('importUndo.confirm')}
          loading={isBusy}
          onConfirm={() => send()}
          onClose={close}
        >
          <Stack gap="3">
            <p>{t('importUndo.what', { added: result.added.products, updated: result.updated })}</p>
            <Muted>{t('importUndo.spares')}</Muted>
            <SendFailure failure={failure} />
          </Stack>
        </ConfirmDialog>
      )}
    </>
  )
}

export function UndoOutcome({ undo }: { undo: UndoStatus }): ReactElement {
  const t = useT()
  const { state, done, total, removed, restored, kept, keptProducts } = undo
  if (state === 'running') {
    return (
      <>
        <CountedProgress label={t('products.title')} done={done} total={total} />
        <Muted>{t('importUndo.mayLeave')}</Muted>
      </>
    )
  }
  return (
    <>
      {state === 'failed' && <Alert tone="danger">{t('importUndo.failed')}</Alert>}
      {removed + restored > 0 && (
        <Alert tone="success">
          {removed > 0 && <p>{t('importUndo.removed', { count: removed })}</p>}
          {restored > 0 && <p>{t('importUndo.restored', { count: restored })}</p>}
        </Alert>
      )}
      {kept > 0 && (
        <Alert tone="warning" title={t('importUndo.kept', { count: kept })}>
          <ShortList items={keptProducts} total={kept}>
            {({ name, reason }) => (
              <>
                <TextLink to={withQuery('/admin/products', { q: name })}>{name}</TextLink>
                {`: ${t(`importUndo.kept.${reason}`)}`}
              </>
            )}
          </ShortList>
        </Alert>
      )}
    </>
  )
}
