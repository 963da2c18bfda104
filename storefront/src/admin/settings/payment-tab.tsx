import { Box, chakra, Flex } from '@chakra-ui/react'
import type { StaffSettings } from '@vitrina/shared/operations/settings-views'
import { LEAST_MONTHLY, PLAN_MONTHS } from '@vitrina/shared/sales/installments'
import {
  isConfirmedByStaff,
  PAYMENT_TERMS,
  type PaymentMethod,
} from '@vitrina/shared/sales/payment-methods'
import { PAYMENT_PROVIDERS } from '@vitrina/shared/sales/payment-providers'
import { METHODS_IN_SETTINGS } from '@vitrina/shared/settings/settings-table'
import type { ReactElement } from 'react'
import { ConnectionsLink } from '~/admin/ui/connections-link'
import { useMoney } from '~/lib/use-money'
import { useT, type Translate } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { ConnectedBadge } from './connections-tab'
import { Pair, SettingBox, useField } from './fields'
import { Group } from './group'

function BankAccount(): ReactElement {
  const t = useT()
  const field = useField()
  return (
    <>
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
    </>
  )
}

function Wallets(): ReactElement {
  const t = useT()
  return (
    <Box py="3" borderTopWidth="1px" borderBottomWidth="1px">
      <SettingBox name="payment.card.applePay" label={t('settings.applePay')} />
      <SettingBox name="payment.card.googlePay" label={t('settings.googlePay')} />
      <chakra.p fontSize="sm" color="fg.muted">
        {t('settings.walletsHint')}
      </chakra.p>
    </Box>
  )
}

const OWN_FIELDS: Partial<Record<PaymentMethod, ReactElement>> = {
  transfer: <BankAccount />,
  card: <Wallets />,
}

function hintOf(method: PaymentMethod, t: Translate): string {
  if (isConfirmedByStaff(method)) return t(`settings.method.${method}`)
  const { provider, limits } = PAYMENT_TERMS[method]
  const id = limits.currency
    ? (`settings.needsProvider.${limits.currency}` as const)
    : 'settings.needsProvider'
  return t(id, { provider: PAYMENT_PROVIDERS[provider].title })
}

function Method({
  method,
  isOffered,
}: {
  method: PaymentMethod
  isOffered: boolean
}): ReactElement {
  const t = useT()
  const field = useField()
  const { group, holdHours } = PAYMENT_TERMS[method]
  const badge = (
    <Badge tone={isOffered ? 'success' : 'neutral'}>
      {t(isOffered ? 'settings.offered' : 'settings.notOffered')}
    </Badge>
  )
  return (
    <Group title={t(`payment.${method}`)} hint={hintOf(method, t)} badge={badge}>
      <SettingBox name={`payment.${group}.enabled`} label={t('settings.offer')} />
      {OWN_FIELDS[method]}
      <TextField
        label={t('settings.holdHours')}
        hint={t('settings.holdHoursHint', { max: holdHours.longest })}
        inputMode="numeric"
        maxW="32"
        required
        {...field(`payment.${group}.holdHours`)}
      />
    </Group>
  )
}

function Layaways(): ReactElement {
  const t = useT()
  const field = useField()
  return (
    <Group title={t('settings.layaway')} hint={t('settings.layawayHint')}>
      <TextField
        label={t('settings.layawayDays')}
        inputMode="numeric"
        maxW="32"
        required
        {...field('payment.layawayDays')}
      />
    </Group>
  )
}

function StaffDiscount(): ReactElement {
  const t = useT()
  const field = useField()
  return (
    <Group title={t('channel.counter')} hint={t('settings.staffDiscountHint')}>
      <TextField
        label={t('settings.staffDiscount')}
        inputMode="numeric"
        maxW="32"
        required
        {...field('payment.staffDiscount')}
      />
    </Group>
  )
}

function InstallmentsGroup({ offered }: { offered: PaymentMethod[] }): ReactElement {
  const t = useT()
  const field = useField()
  const least = useMoney('MXN')(LEAST_MONTHLY)
  return (
    <Group title={t('settings.installments')} hint={t('settings.installments.hint')}>
      <Box>
        {METHODS_IN_SETTINGS.map((method) => {
          const { group, provider, installments } = PAYMENT_TERMS[method]
          return (
            installments &&
            provider && (
              <SettingBox
                key={method}
                name={`payment.${group}.installments`}
                hint={!offered.includes(method) && t('settings.installments.unoffered')}
                label={t('settings.installments.with', {
                  provider: PAYMENT_PROVIDERS[provider].title,
                })}
              />
            )
          )
        })}
      </Box>
      <Alert title={t('settings.installments.fee')}>{t('settings.installments.account')}</Alert>
      <Pair>
        <SelectField
          label={t('settings.installments.months')}
          {...field('payment.installmentMonths')}
        >
          {PLAN_MONTHS.map((months) => (
            <option key={months}>{months}</option>
          ))}
        </SelectField>
        <TextField
          label={t('settings.installments.minimum')}
          hint={t('settings.installments.minimumHint', { least })}
          inputMode="decimal"
          required
          {...field('payment.installmentMinimum')}
        />
      </Pair>
    </Group>
  )
}

function ProvidersGroup({ providers }: Pick<StaffSettings, 'providers'>): ReactElement {
  const t = useT()
  return (
    <Group title={t('settings.providers')} hint={t('settings.providersHint')}>
      {providers.map(({ name, connected }) => (
        <Flex key={name} align="center" justify="space-between">
          {PAYMENT_PROVIDERS[name].title}
          <ConnectedBadge isConnected={connected} />
        </Flex>
      ))}
      <ConnectionsLink />
    </Group>
  )
}

export function PaymentTab({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  const { offeredPayments, providers } = settings
  const show = (method: PaymentMethod): ReactElement => (
    <Method key={method} method={method} isOffered={offeredPayments.includes(method)} />
  )
  return (
    <>
      {offeredPayments.length === 0 && (
        <Alert tone="warning" title={t('settings.noPayment')} mb="8">
          {t('settings.noPaymentHint')}
        </Alert>
      )}
      {METHODS_IN_SETTINGS.filter(isConfirmedByStaff).map(show)}
      <Layaways />
      <StaffDiscount />
      <ProvidersGroup providers={providers} />
      {METHODS_IN_SETTINGS.filter((method) => !isConfirmedByStaff(method)).map(show)}
      <InstallmentsGroup offered={offeredPayments} />
    </>
  )
}
