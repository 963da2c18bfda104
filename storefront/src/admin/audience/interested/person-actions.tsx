import { Flex } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { useSend } from '~/forms/use-send'
import { withQuery } from '~/lib/api'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, IconButton } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { createIcon, TrashIcon } from '~/ui/icons'
import { toast } from '~/ui/toast'

const DownloadIcon = createIcon('M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19h14')

type PersonActionsProps = { email: string; onErased: () => Promise<unknown> }

/** For someone who asks for her data or its erasure, and may have no customer's record. */
export function PersonActions({ email, onErased }: PersonActionsProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [isAsking, setAsking] = useState(false)
  const path = withQuery('/api/staff/personal-data', { email })
  const { send, isBusy } = useSend(
    async (api) => {
      await api(path, { method: 'DELETE' })
      toast({ title: t('audience.person.erased') })
      await onErased()
    },
    { onFailure: (error) => toast({ tone: 'danger', title: errorMessage(error) }) },
  )
  const download = t('audience.person.download', { email })
  return (
    <Flex flexShrink={0} color="fg.muted">
      <ButtonAnchor
        href={path}
        download
        variant="ghost"
        w="touch"
        px="0"
        aria-label={download}
        title={download}
      >
        <DownloadIcon />
      </ButtonAnchor>
      <IconButton label={t('audience.person.erase', { email })} onClick={() => setAsking(true)}>
        <TrashIcon />
      </IconButton>
      {isAsking && (
        <ConfirmDialog
          title={t('audience.person.confirm', { email })}
          action={t('audience.person.action')}
          loading={isBusy}
          onConfirm={() => send().then(() => setAsking(false))}
          onClose={() => setAsking(false)}
        >
          {t('audience.person.confirmHint')}
        </ConfirmDialog>
      )}
    </Flex>
  )
}
