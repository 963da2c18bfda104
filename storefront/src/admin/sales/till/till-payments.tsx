import { chakra, Flex } from '@chakra-ui/react'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { Page } from '@vitrina/shared/platform/page'
import type { Till, TillPayment } from '@vitrina/shared/sales/tills'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { staffApi } from '~/admin/session/staff-api'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { Waiting } from '~/admin/ui/waiting'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { TILLS_PATH } from './till-dialogs'

/** A button that gives way to a page of them, and to the button for the next. */
export function TillPayments({ till, page = 1 }: { till: Till; page?: number }): ReactElement {
  const t = useT()
  const money = useMoney(till.currency)
  const moment = useMoment()
  const [isAsked, setAsked] = useState(false)
  const path = withQuery(`${TILLS_PATH}/${till.id}/payments`, { page })
  // Its takings change when there are new ones.
  const { data, error, mutate } = useSWR<Page<TillPayment>, ApiError>(
    isAsked ? [path, till.takings] : null,
    ([path]: [string]) => staffApi(path),
  )

  if (!isAsked)
    return (
      <Button variant="link" size="sm" justifySelf="start" onClick={() => setAsked(true)}>
        {t(page === 1 ? 'till.payments' : 'till.payments.more')}
      </Button>
    )
  if (error) return <ListFailure title={t('till.loadFailed')} error={error} onRetry={mutate} />
  if (!data) return <Waiting />
  return (
    <>
      {page === 1 && (
        <chakra.h3 pt="3" borderTopWidth="1px" fontSize="sm" fontWeight="semibold">
          {t('till.payments.title')}
        </chakra.h3>
      )}
      {data.items.length === 0 && <Muted fontSize="sm">{t('till.payments.none')}</Muted>}
      <chakra.ul fontSize="sm">
        {data.items.map(({ at, kind, tender, amount, order }, index) => (
          <Flex as="li" key={index} justify="space-between" gap="4" py="1">
            <div>
              {t(`books.kind.${kind}`)}{' '}
              {order && <TextLink to={adminOrderPath(order)}>#{order}</TextLink>}
              <Muted fontSize="xs">{`${t(`tender.${tender}`)} · ${moment(at)}`}</Muted>
            </div>
            <chakra.p flexShrink={0}>{money(amount)}</chakra.p>
          </Flex>
        ))}
      </chakra.ul>
      {page < data.pages && <TillPayments till={till} page={page + 1} />}
    </>
  )
}
