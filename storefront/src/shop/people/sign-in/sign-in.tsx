import { chakra, Stack } from '@chakra-ui/react'
import type { SignInOptions } from '@vitrina/shared/people/sign-in'
import { useState, type ReactElement } from 'react'
import { AccountForm } from '~/forms/account-form'
import { PasswordField } from '~/forms/password-field'
import { useApiForm } from '~/forms/use-api-form'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { readDraft } from '~/shop/store/checkout-draft'
import { Button, ButtonLink } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import { TextLink } from '~/ui/text-link'
import { useOnwardPath } from '../accounts/checkout-return'
import { Entrance } from '../accounts/entrance'
import { PrivacyNote } from '../accounts/privacy-note'
import { signIn } from '../accounts/session'
import { AskForCode, EnterCode, sentCode, type Destination } from './code-sign-in'
import { ProviderButton, ProviderProblem, useProviderNews } from './providers'
import { asksForStep, SECOND_STEP_PATH, SecondStep, waitingStep } from './second-step'

const RULE = { content: '""', flex: '1', borderTopWidth: '1px' }

const Or = chakra('p', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    mt: '2',
    fontSize: 'sm',
    color: 'fg.muted',
    _before: RULE,
    _after: RULE,
  },
})

export function SignIn({ options }: { options: SignInOptions }): ReactElement {
  const t = useT()
  const onward = useOnwardPath()
  const news = useProviderNews()
  const challenge = waitingStep.useStep()
  const [codeTo, setCodeTo] = useState<Destination>()
  const sent = sentCode.useStep()
  const form = useApiForm((api, credentials) =>
    signIn(api, credentials).catch((error: unknown) => {
      if (asksForStep(error)) return
      if (!(error instanceof ApiError && error.code === 'unauthorized')) throw error
      throw new ApiError(error.status, { code: error.code, message: t('account.signIn.refused') })
    }),
  )
  const { providers, channels } = options
  const [channel] = channels

  function startWithCode(): void {
    const email = form.values.getValues('email') || readDraft()['customer.email']
    if (channel) setCodeTo({ channel, email })
  }

  if (challenge)
    return (
      <Entrance title={t('account.signIn')} description={t('signIn.step.description')}>
        <SecondStep
          challenge={challenge}
          finish={(api, body) => signIn(api, body, SECOND_STEP_PATH)}
        />
      </Entrance>
    )
  if (sent) return <EnterCode sent={sent} onChange={setCodeTo} />
  if (codeTo)
    return <AskForCode to={codeTo} channels={channels} onBack={() => setCodeTo(undefined)} />
  return (
    <Entrance title={t('account.signIn')} description={t('account.signIn.description')}>
      <ProviderProblem problem={news.problem} />
      {(channel || providers.length > 0) && (
        <Stack gap="3">
          {providers.map((provider) => (
            <ProviderButton key={provider.name} {...provider} asksWho={Boolean(news.problem)} />
          ))}
          {channel && (
            <Button variant="outline" size="lg" onClick={startWithCode}>
              {t('signIn.code')}
            </Button>
          )}
          <Or>{t('signIn.orPassword')}</Or>
        </Stack>
      )}
      <AccountForm form={form} submit={t('account.signIn')}>
        <TextField
          label={t('account.email')}
          type="email"
          autoComplete="username"
          required
          {...form.field('email')}
        />
        <PasswordField label={t('account.password')} {...form.field('password')} />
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
