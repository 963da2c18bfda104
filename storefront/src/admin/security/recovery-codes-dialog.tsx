import { Flex, Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useCopy } from '~/features/orders/use-copy'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, ButtonAnchor } from '~/ui/button'
import { GuardedDialog } from '../ui/leave-guard'

type Props = { codes: string[]; onClose: () => void }

export function RecoveryCodesDialog({ codes, onClose }: Props): ReactElement {
  const t = useT()
  const copy = useCopy()
  const text = codes.join('\n')
  const footer = <Button onClick={onClose}>{t('security.codes.saved')}</Button>
  return (
    <GuardedDialog title={t('security.codes')} footer={footer} onClose={onClose}>
      <Alert tone="warning">{t('security.codes.keep')}</Alert>
      <Grid as="ul" templateColumns={{ sm: '1fr 1fr' }} gap="2" my="5" textAlign="center">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </Grid>
      <Flex gap="3" justify="center">
        <Button variant="outline" onClick={() => void copy(text)}>
          {t('security.codes.copy')}
        </Button>
        <ButtonAnchor
          variant="outline"
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download={`${t('security.codes')}.txt`}
        >
          {t('security.codes.download')}
        </ButtonAnchor>
      </Flex>
    </GuardedDialog>
  )
}
