import { Box, chakra } from '@chakra-ui/react'
import { MAX_HOLD_HOURS, type PaymentGroup } from '@vitrina/shared/settings/settings-terms'
import type { StaffSettings } from '@vitrina/shared/settings/staff-views'
import type { PropsWithChildren, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { TextField } from '~/ui/text-field'
import { Pair, SettingBox, useField } from './fields'
import { Group } from './group'
import { ProvidersGroup } from './providers-group'

type MethodProps = PropsWithChildren<{ group: PaymentGroup; settings: StaffSettings }>

function Method({ group, settings, children }: MethodProps): ReactElement {
  const t = useT()
  const field = useField()
  const method = group === 'inStore' ? 'in-store' : group
  const isOffered = settings.offeredPayments.includes(method)
  const badge = (
    <Badge tone={isOffered ? 'success' : 'neutral'}>
      {t(isOffered ? 'settings.offered' : 'settings.notOffered')}
    </Badge>
  )
  return (
    <Group title={t(`payment.${method}`)} hint={t(`settings.method.${group}`)} badge={badge}>
      <SettingBox name={`payment.${group}.enabled`} label={t('settings.offer')} />
      {children}
      <TextField
        label={t('settings.holdHours')}
        hint={t('settings.holdHoursHint', { max: MAX_HOLD_HOURS[group] })}
        inputMode="numeric"
        maxW="32"
        required
        {...field(`payment.${group}.holdHours`)}
      />
    </Group>
  )
}

export function PaymentTab({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  const field = useField()
  return (
    <>
      {settings.offeredPayments.length === 0 && (
        <Alert tone="warning" title={t('settings.noPayment')} mb="8">
          {t('settings.noPaymentHint')}
        </Alert>
      )}
      <Method group="transfer" settings={settings}>
        <Pair>
          <TextField label={t('settings.bank')} {...field('payment.transfer.bank')} />
          <TextField label={t('settings.holder')} {...field('payment.transfer.holder')} />
        </Pair>
        <TextField
          label={t('settings.clabe')}
          hint={t('settings.clabeHint')}
          inputMode="numeric"
          {...field('payment.transfer.clabe')}
        />
      </Method>
      <Method group="inStore" settings={settings} />
      <Method group="whatsapp" settings={settings} />
      <ProvidersGroup providers={settings.providers} />
      <Method group="card" settings={settings}>
        <Box py="3" borderTopWidth="1px" borderBottomWidth="1px">
          <SettingBox name="payment.card.applePay" label={t('settings.applePay')} />
          <SettingBox name="payment.card.googlePay" label={t('settings.googlePay')} />
          <chakra.p fontSize="sm" color="fg.muted">
            {t('settings.walletsHint')}
          </chakra.p>
        </Box>
      </Method>
      <Method group="oxxo" settings={settings} />
      <Method group="paypal" settings={settings} />
    </>
  )
}
