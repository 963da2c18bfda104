import { chakra, Flex } from '@chakra-ui/react'
import {
  CODE_MINUTES,
  type ChallengeAnswer,
  type CodeChannel,
} from '@vitrina/shared/people/sign-in'
import { useState, type ReactElement } from 'react'
import { AccountForm } from '~/forms/account-form'
import { PhoneField } from '~/forms/phone-field'
import { useApiForm } from '~/forms/use-api-form'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import { Entrance } from '../accounts/entrance'
import { PrivacyNote } from '../accounts/privacy-note'
import { signIn } from '../accounts/session'
import { ACCOUNT_PATH } from '../accounts/use-account'
import { ChannelChoice, CodeField } from './code-fields'
import { keepUnderWay } from './under-way'

const CODES_PATH = `${ACCOUNT_PATH}/codes`

export type Destination = { channel: CodeChannel; email?: string; phone?: string }

type SentCode = ChallengeAnswer & { to: Destination }

export const sentCode = keepUnderWay<SentCode>('vitrina.sent-code')

async function askForCode(api: Api, to: Destination): Promise<void> {
  const { challenge } = await api<ChallengeAnswer>(CODES_PATH, { body: to })
  sentCode.set({ challenge, to })
}

type AskForCodeProps = { to: Destination; channels: CodeChannel[]; onBack: () => void }

export function AskForCode({ to, channels, onBack }: AskForCodeProps): ReactElement {
  const t = useT()
  const [channel, setChannel] = useState(to.channel)
  const form = useApiForm((api, { email, phone }) => askForCode(api, { channel, email, phone }))
  return (
    <Entrance title={t('signIn.code')} description={t('signIn.code.description')}>
      <AccountForm form={form} submit={t('signIn.code.send')}>
        <ChannelChoice channels={channels} value={channel} onChange={setChannel} />
        {channel === 'email' ? (
          <TextField
            label={t('account.email')}
            hint={t('signIn.code.emailHint')}
            type="email"
            autoComplete="email"
            required
            {...form.field('email', to.email)}
          />
        ) : (
          <PhoneField
            label={t('signIn.phone')}
            hint={t('signIn.code.phoneHint')}
            autoComplete="tel"
            required
            {...form.field('phone', to.phone)}
          />
        )}
      </AccountForm>
      <PrivacyNote />
      <Button variant="link" px="0" alignSelf="start" onClick={onBack}>
        {t('account.signIn.back')}
      </Button>
    </Entrance>
  )
}

function CodeForm({ challenge }: ChallengeAnswer): ReactElement {
  const t = useT()
  const form = useApiForm(async (api, { code }) => {
    await signIn(api, { challenge, code }, `${CODES_PATH}/verify`)
    sentCode.set(undefined)
  })
  return (
    <AccountForm form={form} submit={t('account.signIn')}>
      <CodeField hint={t('signIn.code.lasts', { minutes: CODE_MINUTES })} {...form.field('code')} />
    </AccountForm>
  )
}

type EnterCodeProps = { sent: SentCode; onChange: (to: Destination) => void }

export function EnterCode({ sent: { to, challenge }, onChange }: EnterCodeProps): ReactElement {
  const t = useT()
  const { channel, email = '', phone = '' } = to
  const again = useSend((api) => askForCode(api, to).then(() => true))
  const problem = useProblem(again.failure)
  const isUnsent = !useSendsEmail() && channel === 'email'
  const description =
    channel === 'email'
      ? t('signIn.code.sent.email', { email: email.trim() })
      : t('signIn.code.sent.phone', { phone, channel: t(`signIn.channel.${channel}`) })
  return (
    <Entrance title={t('signIn.code.enter')} description={description}>
      {isUnsent && <Alert tone="warning">{t('signIn.code.demo')}</Alert>}
      <CodeForm key={challenge} challenge={challenge} />
      {again.answer && <Alert tone="success">{t('signIn.code.resent')}</Alert>}
      {problem && <Alert tone="danger">{problem}</Alert>}
      <chakra.p fontSize="sm" color="fg.muted">
        {t(channel === 'email' ? 'account.sent.help' : 'signIn.code.phoneHelp')}
      </chakra.p>
      <Flex gap="3" wrap="wrap">
        <Button variant="outline" loading={again.isBusy} onClick={() => void again.send()}>
          {t('signIn.code.again')}
        </Button>
        <Button
          variant="link"
          onClick={() => {
            onChange(to)
            sentCode.set(undefined)
          }}
        >
          {t('signIn.code.change')}
        </Button>
      </Flex>
    </Entrance>
  )
}
