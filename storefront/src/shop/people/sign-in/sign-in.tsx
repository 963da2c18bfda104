import { chakra, Stack } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { AccountForm } from '~/forms/account-form'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import { TextLink } from '~/ui/text-link'
import { useOnwardPath } from './checkout-return'
import { Entrance } from './entrance'
import { PrivacyNote } from './privacy-note'
import { signIn } from './session'
import { useCodeStep } from './use-code-step'

export function SignIn(): ReactElement {
  const t = useT()
  const onward = useOnwardPath()
  const { asksForCode, codeField } = useCodeStep()
  const form = useApiForm((api, credentials) =>
    signIn(api, credentials).catch((error: unknown) => {
      if (asksForCode(error)) return
      if (!(error instanceof ApiError && error.code === 'unauthorized')) throw error
      throw new ApiError(error.status, { code: error.code, message: t('account.signIn.refused') })
    }),
  )

  return (
    <Entrance title={t('account.signIn')} description={t('account.signIn.description')}>
      <AccountForm form={form} submit={t('account.signIn')}>
        <TextField
          label={t('account.email')}
          type="email"
          autoComplete="username"
          required
          {...form.field('email')}
        />
        <PasswordField label={t('account.password')} {...form.field('password')} />
        {codeField(form)}
        <TextLink
          to={onward('/account/forgot-password')}
          fontSize="sm"
          justifySelf="start"
          py="3"
          my="-3"
        >
          {t('account.forgot')}
        </TextLink>
      </AccountForm>
      <Stack gap="3" mt="2" pt="6" borderTopWidth="1px">
        <chakra.p fontWeight="medium">{t('account.signIn.new')}</chakra.p>
        <ButtonLink to={onward('/account/create')} variant="outline" size="lg">
          {t('account.create')}
        </ButtonLink>
      </Stack>
      <PrivacyNote />
    </Entrance>
  )
}
