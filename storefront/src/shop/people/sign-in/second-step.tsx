import { chakra, Stack } from '@chakra-ui/react'
import type { PhoneChannel, SecondStepView } from '@vitrina/shared/people/sign-in'
import type { ReactElement } from 'react'
import useSWRImmutable from 'swr/immutable'
import { AccountForm } from '~/forms/account-form'
import { useApiForm } from '~/forms/use-api-form'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { ACCOUNT_PATH } from '../accounts/use-account'
import { CodeField } from './code-fields'
import { keepUnderWay } from './under-way'

export const SECOND_STEP_PATH = `${ACCOUNT_PATH}/second-step`

/** The challenge of a sign-in that waits for its second step. */
export const waitingStep = keepUnderWay<string>('vitrina.second-step')

/** Whether a sign-in failed only for want of its second step, which then waits. */
export function asksForStep(error: unknown): boolean {
  const challenge = error instanceof ApiError && error.details.challenge
  if (challenge) waitingStep.set(challenge)
  return Boolean(challenge)
}

type PhoneCodesProps = { challenge: string; step: SecondStepView }

/** A code goes only when it is asked for, since each costs money. */
function PhoneCodes({ challenge, step }: PhoneCodesProps): ReactElement {
  const t = useT()
  const { send, pending, answer, failure } = useSend(async (api, channel: PhoneChannel) => {
    await api(`${SECOND_STEP_PATH}/code`, { body: { challenge, channel } })
    return channel
  })
  const problem = useProblem(failure)
  const ending = step.phoneEnding ?? ''
  if (step.channels.length === 0) return <Alert tone="warning">{t('signIn.step.noPhones')}</Alert>
  return (
    <Stack gap="3">
      {step.channels.map((channel) => (
        <Button
          key={channel}
          variant="outline"
          loading={pending === channel}
          onClick={() => void send(channel)}
        >
          {t('signIn.step.send', { channel: t(`signIn.channel.${channel}`), ending })}
        </Button>
      ))}
      {answer && <Alert tone="success">{t('signIn.step.sent', { ending })}</Alert>}
      {problem && <Alert tone="danger">{problem}</Alert>}
    </Stack>
  )
}

type SecondStepProps = {
  challenge: string
  /** Posts this to `SECOND_STEP_PATH`. */
  finish: (api: Api, body: Record<string, unknown>) => Promise<void>
}

/** For a team member who has turned it on, after their password or a provider. */
export function SecondStep({ challenge, finish }: SecondStepProps): ReactElement {
  const t = useT()
  const { data: step } = useSWRImmutable<SecondStepView>(`${SECOND_STEP_PATH}/${challenge}`)
  const form = useApiForm(async (api, { code }) => {
    await finish(api, { challenge, code })
    waitingStep.set(undefined)
  })
  const hint = !step?.phoneEnding
    ? 'account.code.hint'
    : (`signIn.step.hint.${step.hasApp ? 'both' : 'phone'}` as const)
  return (
    <Stack gap="3">
      <chakra.p minH="6" fontWeight="medium" overflowWrap="anywhere">
        {step?.email}
      </chakra.p>
      <AccountForm form={form} submit={t('account.signIn')}>
        {/* A recovery code has letters. */}
        <CodeField hint={t(hint)} inputMode="text" {...form.field('code')} />
        {step?.phoneEnding && <PhoneCodes {...{ challenge, step }} />}
      </AccountForm>
      <Button variant="link" onClick={() => waitingStep.set(undefined)}>
        {t('signIn.step.back')}
      </Button>
    </Stack>
  )
}
