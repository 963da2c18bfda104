import { chakra, Flex } from '@chakra-ui/react'
import type { TwoFactorSetup } from '@vitrina/shared/people/two-factor'
import type { ReactElement } from 'react'
import { renderSVG } from 'uqr'
import { AccountForm } from '~/forms/account-form'
import { useApiForm, type FormAction } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { TextField } from '~/ui/text-field'
import { useCopy } from '~/ui/use-copy'

type Props = { setup: TwoFactorSetup; send: FormAction; onClose: () => void }

export function SetupDialog({ setup: { key, uri }, send, onClose }: Props): ReactElement {
  const t = useT()
  const copy = useCopy()
  const form = useApiForm(send)
  return (
    <Dialog title={t('security.setup')} onClose={onClose}>
      <AccountForm form={form} submit={t('security.turnOn')}>
        <chakra.p fontSize="sm" color="fg.muted">
          {t('security.setup.how')}
        </chakra.p>
        <chakra.img
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`}
          alt={t('security.setup.qr')}
          w="11rem"
          h="11rem"
          mx="auto"
          borderRadius="md"
        />
        <chakra.code fontSize="sm" textAlign="center" userSelect="all" WebkitUserSelect="all">
          {key.replace(/.{4}(?!$)/g, '$& ')}
        </chakra.code>
        <Flex gap="3" justify="center" wrap="wrap">
          <ButtonAnchor href={uri} variant="outline">
            {t('security.setup.open')}
          </ButtonAnchor>
          <Button variant="outline" onClick={() => void copy(key)}>
            {t('security.setup.copy')}
          </Button>
        </Flex>
        <TextField
          label={t('account.code')}
          hint={t('security.setup.hint')}
          inputMode="numeric"
          autoComplete="one-time-code"
          required
          {...form.field('code')}
        />
      </AccountForm>
    </Dialog>
  )
}
