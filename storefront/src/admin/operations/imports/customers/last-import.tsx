import { Flex, Stack } from '@chakra-ui/react'
import type { CustomerImport } from '@vitrina/shared/operations/customer-import'
import { useState, type ReactElement } from 'react'
import { Muted, Panel } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, ButtonLink } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { Figures } from '../figures'
import { CUSTOMER_IMPORTS_API, type OnImport } from './customer-import-api'

const TONES = {
  done: 'success',
  undone: 'info',
  unfinished: 'warning',
  undoing: 'warning',
} as const

type UndoDialogProps = { id: string; onUndone: OnImport; onClose: () => void }

function UndoDialog({ id, onUndone, onClose }: UndoDialogProps): ReactElement {
  const t = useT()
  const { send, isBusy, failure } = useSend(async (api) => {
    onUndone(await api<CustomerImport>(`${CUSTOMER_IMPORTS_API}/${id}/undo`, { body: {} }))
    onClose()
  })
  return (
    <ConfirmDialog
      title={t('customerImport.undo.title')}
      action={t('customerImport.undo.submit')}
      loading={isBusy}
      onConfirm={send}
      onClose={onClose}
    >
      <Stack gap="4">
        <p>{t('customerImport.undo.hint')}</p>
        <SendFailure failure={failure} />
      </Stack>
    </ConfirmDialog>
  )
}

type LastImportProps = { last: CustomerImport; isFresh: boolean; onUndone: OnImport }

export function LastImport({ last, isFresh, onUndone }: LastImportProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  // The one that was on screen, though a later one may arrive while the dialog is open.
  const [undoing, setUndoing] = useState<string | null>(null)
  const { id, state, result, undone } = last
  return (
    <Panel title={t('customerImport.last')}>
      {(isFresh || state !== 'done') && (
        <Alert tone={TONES[state]}>{t(`customerImport.state.${state}`, undone)}</Alert>
      )}
      {state !== 'undone' && <Figures wording="customerImport" {...result} />}
      <Muted>{moment(last.startedAt)}</Muted>
      <Flex wrap="wrap" gap="3">
        <ButtonLink to="/admin/customers" variant={isFresh ? 'solid' : 'outline'}>
          {t('customerImport.see')}
        </ButtonLink>
        {state !== 'undone' && (
          <Button variant="ghost" color="danger" onClick={() => setUndoing(id)}>
            {t('customerImport.undo')}
          </Button>
        )}
      </Flex>
      {undoing && <UndoDialog id={undoing} onUndone={onUndone} onClose={() => setUndoing(null)} />}
    </Panel>
  )
}
