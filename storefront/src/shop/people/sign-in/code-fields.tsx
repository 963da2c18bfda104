import { chakra } from '@chakra-ui/react'
import type { CodeChannel } from '@vitrina/shared/people/sign-in'
import type { ComponentProps, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { RadioCard } from '~/ui/choice'
import { TextField } from '~/ui/text-field'

export function CodeField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactElement {
  return (
    <TextField
      label={useT()('account.code')}
      inputMode="numeric"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      autoFocus
      required
      {...props}
    />
  )
}

type ChannelChoiceProps<Channel> = {
  channels: Channel[]
  value: Channel | undefined
  onChange: (channel: Channel) => void
}

/** Nothing, where there is no choice. */
export function ChannelChoice<Channel extends CodeChannel>({
  channels,
  value,
  onChange,
}: ChannelChoiceProps<Channel>): ReactElement | null {
  const t = useT()
  if (channels.length < 2) return null
  return (
    <chakra.fieldset display="grid" gap="2">
      <chakra.legend mb="2" fontSize="sm" fontWeight="medium">
        {t('signIn.channel')}
      </chakra.legend>
      {channels.map((channel) => (
        <RadioCard
          key={channel}
          name="channel"
          label={t(`signIn.channel.${channel}`)}
          checked={channel === value}
          onChange={() => onChange(channel)}
        />
      ))}
    </chakra.fieldset>
  )
}
