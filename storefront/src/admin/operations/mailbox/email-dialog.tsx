import { Box, chakra } from '@chakra-ui/react'
import type { MailboxEmail, MailboxRow } from '@vitrina/shared/platform/mailbox-views'
import type { ReactElement } from 'react'
import useSWRImmutable from 'swr/immutable'
import { ListFailure } from '~/admin/ui/list-failure'
import type { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { Skeleton } from '~/ui/skeleton'

/** No scripts and no access to the shop's origin. Links open in a tab of their own. */
const SANDBOX = 'allow-popups allow-popups-to-escape-sandbox'
const HEIGHT = '68dvh'

type EmailDialogProps = { row: MailboxRow; onClose: () => void }

export function EmailDialog({ row, onClose }: EmailDialogProps): ReactElement {
  const t = useT()
  const { data, error, mutate } = useSWRImmutable<MailboxEmail, ApiError>(`/api/mailbox/${row.id}`)
  return (
    <Dialog title={row.subject} onClose={onClose} maxW={{ base: '100vw', md: '3xl' }}>
      <Box mb="3" fontSize="sm" color="fg.muted" overflowWrap="anywhere">
        <p>{t('mailbox.to', { address: row.to })}</p>
        {data?.replyTo && <p>{t('mailbox.replyTo', { address: data.replyTo })}</p>}
      </Box>
      {error && (
        <ListFailure
          title={t('mailbox.emailFailed')}
          error={error}
          action={t('mailbox.retry')}
          onRetry={mutate}
        />
      )}
      {!data && !error && <Skeleton h={HEIGHT} />}
      {data && (
        <chakra.iframe
          title={row.subject}
          sandbox={SANDBOX}
          srcDoc={data.html}
          w="full"
          h={HEIGHT}
          border="1px solid"
          borderColor="border"
          borderRadius="md"
        />
      )}
    </Dialog>
  )
}
