import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

export function SmtpNote({ usesSmtp }: { usesSmtp: boolean }): ReactElement {
  const t = useT()
  if (usesSmtp) {
    return (
      <Alert tone="success" title={t('mailbox.smtp')} mb="5">
        {t('mailbox.smtpHint')}
      </Alert>
    )
  }
  return (
    <Alert title={t('mailbox.local')} mb="5">
      {t('mailbox.localHint')}
      <chakra.pre
        mt="2"
        fontFamily="mono"
        fontSize="xs"
        whiteSpace="pre-wrap"
        overflowWrap="anywhere"
      >
        {t('mailbox.example')}
      </chakra.pre>
    </Alert>
  )
}
