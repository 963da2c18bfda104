import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react'
import { ConfirmDialog } from '~/admin/ui/confirm-dialog'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { useMoment } from '~/admin/ui/use-moment'
import { fieldsOf, useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, IconButton } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { TrashIcon } from '~/ui/icons'
import { TextareaField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { MessageBadge } from './message-card'
import type { StaffMessage } from './staff-message'

const Words = chakra('p', { base: { mt: '2', whiteSpace: 'pre-wrap' } })
const Byline = chakra('p', { base: { fontSize: 'xs', color: 'fg.muted' } })

function MessageThread({ message }: { message: StaffMessage }): ReactElement {
  const t = useT()
  const moment = useMoment()
  return (
    <Grid gap="3" overflowWrap="anywhere">
      <Box p="4" bg="bg.panel" borderWidth="1px" borderRadius="lg">
        <Flex align="start" justify="space-between" gap="3">
          <chakra.p fontWeight="semibold">{message.name}</chakra.p>
          <MessageBadge message={message} />
        </Flex>
        <Byline>{`${message.email} · ${moment(message.createdAt)}`}</Byline>
        <Words>{message.message}</Words>
      </Box>
      {message.replies?.map(({ text, by, sentAt }) => (
        <Box key={sentAt} ms="6" p="4" bg="bg.subtle" borderRadius="lg">
          <Byline>{`${t('inbox.replyBy', { by })} · ${moment(sentAt)}`}</Byline>
          <Words>{text}</Words>
        </Box>
      ))}
    </Grid>
  )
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
    toast({ title: t('inbox.sent') })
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
      <chakra.form id={formId} display="grid" gap="4" mt="5" noValidate onSubmit={submit}>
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
