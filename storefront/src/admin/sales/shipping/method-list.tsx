import { chakra, Flex, Grid } from '@chakra-ui/react'
import { textIn } from '@vitrina/shared/i18n/locales'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { describeRates, describeThreshold } from '@vitrina/shared/sales/describe-rate'
import type { StaffShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import { useState, type ReactElement } from 'react'
import { Group } from '~/admin/settings/group'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { Skeleton } from '~/ui/skeleton'
import { toast } from '~/ui/toast'
import { MethodForm } from './method-form'
import { StrandedProducts } from './stranded-products'
import { METHODS_PATH, useMethods, useRefreshMethods } from './use-methods'

type RowProps = { method: StaffShippingMethod; onEdit: () => void }

function MethodRow({ method, onEdit }: RowProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const locale = useLocale()
  const { id, key, enabled, standing, version } = method
  const change = useDocumentChange(`${METHODS_PATH}/${id}`, useRefreshMethods())
  const name = textIn(locale, method.name)
  const rates = needsAddress(key) ? describeRates(method.rates, { t, money }) : []
  const isPending = enabled && standing !== 'confirmed'

  return (
    <Grid as="li" templateColumns="minmax(0, 1fr)" gap="1" pb="4" borderBottomWidth="1px">
      <Flex align="center" wrap="wrap" columnGap="2">
        <chakra.h3 fontSize="md" fontWeight="semibold" minW="0">
          {name}
        </chakra.h3>
        {!enabled && <Badge>{t('settings.notOffered')}</Badge>}
        {isPending && <Badge tone="warning">{t(`shipping.standing.${standing}`)}</Badge>}
      </Flex>
      <Muted>{textIn(locale, method.estimate)}</Muted>
      {rates.length === 0 && <p>{t('settings.delivery.pickup')}</p>}
      {!needsAddress(key) && !enabled && <StrandedProducts />}
      {rates.map(({ terms, price }, index) => (
        <Flex as="p" key={index} justify="space-between" gap="4">
          <chakra.span lineClamp={2}>{terms}</chakra.span>
          <chakra.span flexShrink={0} fontWeight="medium">
            {money(price)}
          </chakra.span>
        </Flex>
      ))}
      {rates.length > 0 && <p>{describeThreshold(method, { t, money })}</p>}
      {isPending && <Muted>{t(`shipping.pending.${standing}`)}</Muted>}
      <Flex gap="2" mt="2">
        {isPending && (
          <Button
            size="sm"
            aria-label={t('shipping.confirmOne', { name })}
            loading={change.isBusy}
            onClick={() => void change.update({ version }, t('shipping.confirmed', { name }))}
          >
            {t('shipping.confirm')}
          </Button>
        )}
        <Button
          variant="outline"
          size="sm"
          aria-label={t('products.editOne', { name })}
          onClick={onEdit}
        >
          {t('shipping.editShort')}
        </Button>
      </Flex>
    </Grid>
  )
}

export function MethodList(): ReactElement {
  const t = useT()
  const { data, error, mutate } = useMethods()
  const [editing, setEditing] = useState<{ method?: StaffShippingMethod }>()

  function open(method?: StaffShippingMethod): void {
    // On a phone, the last notice would cover the form's buttons.
    toast(null)
    setEditing({ method })
  }

  return (
    <Group title={t('shipping.methods')} hint={t('shipping.methods.hint')}>
      {error && <ListFailure title={t('settings.loadFailed')} error={error} onRetry={mutate} />}
      {data ? (
        <Grid
          as="ul"
          templateColumns="minmax(0, 1fr)"
          gap="4"
          fontSize="sm"
          overflowWrap="anywhere"
        >
          {data.items.map((method) => (
            <MethodRow key={method.id} method={method} onEdit={() => open(method)} />
          ))}
        </Grid>
      ) : (
        !error && <Skeleton h="64" />
      )}
      <Button justifySelf="start" onClick={() => open()}>
        <PlusIcon />
        {t('shipping.add')}
      </Button>
      {editing && <MethodForm opened={editing.method} onClose={() => setEditing(undefined)} />}
    </Group>
  )
}
