import type { StaffMessage } from '@vitrina/shared/contact/staff-message'
import type { ReactNode } from 'react'
import useSWR from 'swr'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { ListFailure } from '../ui/list-failure'
import { MessageDialog, type MessageDialogProps } from './message-dialog'

type OpenMessageProps = Omit<MessageDialogProps, 'message'> & { id: string; listed?: StaffMessage }

/** The link in the shop's email may lead to a message that isn't on this page of the list. */
export function OpenMessage({ id, listed, ...props }: OpenMessageProps): ReactNode {
  const t = useT()
  const { data, error, mutate } = useSWR<StaffMessage>(`/api/messages/${encodeURIComponent(id)}`)
  const message = listed ?? data

  if (message) return <MessageDialog message={message} {...props} />
  if (!error) return null
  return (
    <Dialog title={t('screen.messages')} onClose={props.onClose}>
      <ListFailure
        title={t('inbox.openFailed')}
        error={error}
        action={t('common.retry')}
        onRetry={mutate}
      />
    </Dialog>
  )
}
