import { chakra, Flex } from '@chakra-ui/react'
import type { StaffMessage } from '@vitrina/shared/contact/staff-message'
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, IconButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { TrashIcon } from '~/ui/icons'
import { TextareaField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'
import { ConfirmDialog } from '../ui/confirm-dialog'
import { useDocumentChange } from '../ui/use-document-change'
import { MessageThread } from './message-thread'

export type MessageDialogProps = {
  message: StaffMessage
  draft: string
  onDraft: (text: string) => void
  onChanged: () => Promise<unknown>
  onClose: () => void
}

export function MessageDialog({
  message,
  draft,
  onDraft,
  onChanged,
  onClose,
}: MessageDialogProps): ReactElement {
  const t = useT()
  const formId = useId()
  const errorMessage = useErrorMessage()
  const [isSending, setSending] = useState(false)
  const [isDeleting, setDeleting] = useState(false)
  const [failure, setFailure] = useState<unknown>()
  const change = useDocumentChange(`/api/messages/${message.id}`, onChanged)
  const problem = failure instanceof ApiError ? failure.fields.text : undefined
  const mark = message.handled ? 'Unhandled' : 'Handled'

  function finish(): void {
    onDraft('')
    onClose()
  }

  async function send(event: SyntheticEvent): Promise<void> {
    event.preventDefault()
    setSending(true)
    setFailure(undefined)
    try {
      await staffApi(`/api/staff/messages/${message.id}/replies`, { body: { text: draft } })
      await onChanged()
      toast({ title: t('inbox.sent') })
      finish()
    } catch (error) {
      setFailure(error)
    }
    setSending(false)
  }

  async function toggleHandled(): Promise<void> {
    if (await change.update({ handled: !message.handled }, t(`inbox.marked${mark}`))) onClose()
  }

  async function remove(): Promise<void> {
    if (await change.remove(t('inbox.deleted'))) finish()
    setDeleting(false)
  }

  const footer = (
    <Button type="submit" form={formId} flex={{ base: '1', md: 'none' }} loading={isSending}>
      {t('inbox.send')}
    </Button>
  )
  return (
    <Dialog
      title={message.subject}
      footer={footer}
      maxW={{ md: '2xl' }}
      onClose={() => isSending || onClose()}
    >
      <MessageThread message={message} />
      <Flex justify="space-between" align="center" mt="3">
        <Button variant="outline" size="sm" loading={change.isBusy} onClick={toggleHandled}>
          {t(`inbox.mark${mark}`)}
        </Button>
        <IconButton label={t('inbox.delete')} onClick={() => setDeleting(true)}>
          <TrashIcon />
        </IconButton>
      </Flex>
      <chakra.form id={formId} display="grid" gap="4" mt="5" noValidate onSubmit={send}>
        {failure !== undefined && !problem && (
          <Alert tone="danger" title={t('inbox.sendFailed')}>
            {errorMessage(failure)}
          </Alert>
        )}
        <TextareaField
          label={t('inbox.reply')}
          hint={t(`inbox.replyHint.${message.locale}`)}
          error={problem}
          lang={message.locale}
          value={draft}
          onChange={({ target }) => onDraft(target.value)}
          required
        />
      </chakra.form>
      {isDeleting && (
        <ConfirmDialog
          title={t('inbox.confirmDelete', { name: message.name })}
          action={t('inbox.delete')}
          loading={change.isBusy}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          {t('inbox.confirmDeleteHint')}
        </ConfirmDialog>
      )}
    </Dialog>
  )
}
