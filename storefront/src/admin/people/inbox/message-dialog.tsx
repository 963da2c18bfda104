import { chakra, Flex } from '@chakra-ui/react'
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react'
import { failureTitle } from '~/admin/ui/failure-title'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { fieldsOf, useSend } from '~/forms/use-send'
import { useSendsEmail } from '~/lib/site-context'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, IconButton } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { Dialog } from '~/ui/dialog'
import { TrashIcon } from '~/ui/icons'
import { TextareaField } from '~/ui/text-field'
import { TextAnchor } from '~/ui/text-link'
import { toast } from '~/ui/toast'
import { MessageThread } from './message-thread'
import type { StaffMessage } from './staff-message'

function mailtoLink({ email, subject }: StaffMessage, text: string): string {
  const query = new URLSearchParams({ subject: `Re: ${subject}`, body: text })
  // A mail program would keep a plus sign as it is.
  return `mailto:${encodeURIComponent(email)}?${query.toString().replaceAll('+', '%20')}`
}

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
  const sendsEmail = useSendsEmail()
  const formId = useId()
  const errorMessage = useErrorMessage()
  const [isDeleting, setDeleting] = useState(false)
  const change = useDocumentChange(`/api/messages/${message.id}`, onChanged)
  const mark = message.handled ? 'Unhandled' : 'Handled'

  function finish(): void {
    onDraft('')
    onClose()
  }

  const {
    send,
    isBusy: isSending,
    failure,
  } = useSend(async (api) => {
    await api(`/api/staff/messages/${message.id}/replies`, { body: { text: draft } })
    await onChanged()
    toast(
      sendsEmail
        ? { tone: 'info', title: t('inbox.sent'), description: t('failedEmails.whereToLook') }
        : { tone: 'warning', title: t('inbox.saved'), description: t('mailbox.noServer') },
    )
    finish()
  })
  const problem = fieldsOf(failure).text

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    void send()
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
      {t(sendsEmail ? 'inbox.send' : 'inbox.save')}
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
      <chakra.form id={formId} display="grid" gap="4" mt="5" noValidate onSubmit={submit}>
        {failure !== undefined && !problem && (
          <Alert tone="danger" title={t(failureTitle(failure, 'inbox.sendFailed'))}>
            {errorMessage(failure)}
          </Alert>
        )}
        {!sendsEmail && (
          <Alert
            tone="warning"
            action={
              <TextAnchor href={mailtoLink(message, draft)}>{t('inbox.ownEmail')}</TextAnchor>
            }
          >
            {t('mailbox.noServer')}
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
