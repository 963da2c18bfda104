import {
  CODE_MINUTES,
  type ChallengeAnswer,
  type PhoneChannel,
} from '@vitrina/shared/people/sign-in'
import { useState, type ReactElement } from 'react'
import { FormDialog } from '~/forms/form-dialog'
import { PhoneField } from '~/forms/phone-field'
import { useApiForm, type FormAction } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { ChannelChoice, CodeField } from '../sign-in/code-fields'
import { Confirmation } from './confirmation'

type PhoneDialogProps = {
  email: string
  channels: PhoneChannel[]
  /** The route that sends the code. */
  path: string
  /** Gets the challenge and its code. */
  verify: FormAction
  onClose: () => void
}

/** Verifies a phone, to sign in with or as a second step. */
export function PhoneDialog(props: PhoneDialogProps): ReactElement {
  const { email, channels, path, verify, onClose } = props
  const t = useT()
  const [channel, setChannel] = useState(channels[0])
  const [challenge, setChallenge] = useState<string>()
  const asking = useApiForm(async (api, values) =>
    setChallenge((await api<ChallengeAnswer>(path, { body: { ...values, channel } })).challenge),
  )
  const proving = useApiForm((api, { code }) => verify(api, { challenge, code }))
  const { isBusy, failure, onSubmit } = challenge ? proving : asking

  function goBack(): void {
    proving.clear()
    proving.values.clearErrors()
    setChallenge(undefined)
  }

  return (
    <FormDialog
      title={t('signIn.phone.add')}
      action={t(challenge ? 'signIn.phone.verify' : 'signIn.code.send')}
      {...{ isBusy, failure, onSubmit, onClose }}
    >
      {challenge ? (
        <>
          <p>
            {t('signIn.phone.sent', {
              phone: String(asking.values.getValues('phone')),
              channel: t(`signIn.channel.${channel ?? 'sms'}`),
            })}
          </p>
          <CodeField
            hint={t('signIn.code.lasts', { minutes: CODE_MINUTES })}
            {...proving.field('code')}
          />
          <Button variant="link" px="0" justifySelf="start" onClick={goBack}>
            {t('signIn.phone.retry')}
          </Button>
        </>
      ) : (
        <>
          <PhoneField
            label={t('signIn.phone')}
            hint={channel && channels.length === 1 ? t(`signIn.phone.by.${channel}`) : undefined}
            autoComplete="tel"
            required
            {...asking.field('phone')}
          />
          <ChannelChoice channels={channels} value={channel} onChange={setChannel} />
          <Confirmation email={email} form={asking} />
        </>
      )}
    </FormDialog>
  )
}
