import { Stack } from '@chakra-ui/react'
import type { Account } from '@vitrina/shared/people/account-views'
import type { AccountOrderList } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { ActionButton } from '~/forms/action-button'
import { api, withQuery, type Api } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { usePageQuery } from '~/lib/page-query'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { LoadFailure } from '~/ui/load-failure'
import { Pagination } from '~/ui/pagination'
import { Skeleton } from '~/ui/skeleton'
import { toast } from '~/ui/toast'
import { LINK_REQUESTS } from '../accounts/link-requests'
import { ACCOUNT_PATH } from '../accounts/use-account'
import { OrderRow } from './order-row'

const ORDERS_A_PAGE = 10

function Unverified({ email }: { email: string }): ReactElement {
  const t = useT()
  const isUnsent = !useSendsEmail()

  async function sendLink(call: Api): Promise<void> {
    await call(LINK_REQUESTS.reset.endpoint, { body: { email } })
    toast(
      isUnsent
        ? { title: t('account.unsent.title'), description: t('account.unsent.description') }
        : { title: t('account.sent.title'), description: t('account.sent.verify', { email }) },
    )
  }

  return (
    <EmptyState
      title={t('account.orders.unverified')}
      description={t('account.orders.unverifiedNote', { email })}
      overflowWrap="anywhere"
      py="8"
    >
      <ActionButton variant="solid" action={sendLink}>
        {t('account.sendLink')}
      </ActionButton>
    </EmptyState>
  )
}

export function OrderHistory({ account }: { account: Account }): ReactElement {
  const t = useT()
  const page = Math.max(1, Number.parseInt(usePageQuery().get('page') ?? '') || 1)
  const path = withQuery(`${ACCOUNT_PATH}/orders`, { page, limit: ORDERS_A_PAGE })
  const { data, error, mutate } = useSWR<AccountOrderList, ApiError>(
    account.isVerified && [path, account.id],
    () => api<AccountOrderList>(path),
  )

  if (!account.isVerified) return <Unverified email={account.email} />
  if (!data && error) return <LoadFailure title={t('account.orders.failed')} onRetry={mutate} />
  if (!data) return <Skeleton h="56" />
  if (data.total === 0)
    return (
      <EmptyState
        title={t('account.orders.empty')}
        description={t('account.orders.emptyNote', { email: account.email })}
        overflowWrap="anywhere"
        py="8"
      >
        <ButtonLink to="/products">{t('account.orders.browse')}</ButtonLink>
      </EmptyState>
    )

  return (
    <>
      <Stack as="ul" gap="4">
        {data.items.map((order) => (
          <OrderRow key={order.number} order={order} />
        ))}
      </Stack>
      <Pagination page={page} pages={data.pages} pathOf={(each) => `/account?page=${each}`} />
    </>
  )
}
