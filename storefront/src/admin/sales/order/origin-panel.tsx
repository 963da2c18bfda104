import { STAFF_CHANNELS, type StaffChannel } from '@vitrina/shared/sales/channels'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import { sourceOf, UTM_FIELDS } from '@vitrina/shared/sales/visit'
import type { ReactElement } from 'react'
import { useSWRConfig } from 'swr'
import { Facts, Panel } from '~/admin/ui/panel'
import { useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { toast } from '~/ui/toast'
import { orderApiPath, type OrderProps } from '../orders/use-order'

/** A seller in a hurry leaves the channel as it was, so it can be corrected here. */
function ChannelChoice({ order }: OrderProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const path = orderApiPath(order.number)
  const { send, pending, failure } = useSend(
    async (api, channel: StaffChannel) => {
      const changed = await api<StaffOrder>(`${path}/channel`, { body: { channel } })
      await mutate(path, changed, { revalidate: false })
      toast({ title: t('origin.channelSaved') })
    },
    { onFailure: () => void mutate(path) },
  )
  return (
    <SelectField
      label={t('origin.channel')}
      value={pending ?? order.channel}
      error={failure === undefined ? undefined : errorMessage(failure)}
      onChange={({ target }) => void send(target.value as StaffChannel)}
    >
      {STAFF_CHANNELS.map((channel) => (
        <option key={channel} value={channel}>
          {t(`channel.${channel}`)}
        </option>
      ))}
    </SelectField>
  )
}

function VisitFacts({ order: { visit } }: OrderProps): ReactElement {
  const t = useT()
  const details = (['referrer', ...UTM_FIELDS] as const).map(
    (field): [string, string | null | undefined] => [t(`origin.${field}`), visit[field]],
  )
  return (
    <Facts
      rows={[
        [t('origin.channel'), t('channel.shop')],
        [t('origin.source'), sourceOf(visit) ?? t('origin.direct')],
        ...details,
      ]}
    />
  )
}

export function OriginPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  return (
    <Panel title={t('origin.title')}>
      {order.channel === 'shop' ? <VisitFacts order={order} /> : <ChannelChoice order={order} />}
    </Panel>
  )
}
