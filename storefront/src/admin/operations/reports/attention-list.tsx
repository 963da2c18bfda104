import { chakra, Flex } from '@chakra-ui/react'
import type { Attention, DashboardView } from '@vitrina/shared/operations/dashboard-view'
import { CONNECTIONS_PATH } from '@vitrina/shared/platform/admin-paths'
import type { ReactElement } from 'react'
import { FAILED_EMAILS_SCREEN } from '~/admin/people/emails/use-failed-emails'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { CheckCircleIcon, ChevronRightIcon } from '~/ui/icons'
import { TextLink } from '~/ui/text-link'
import { Card, Note, RowLink } from './card'

/** The most pressing first. */
const LISTS = [
  { name: 'attention', path: '/admin/orders?needs=attention', tone: 'danger' },
  { name: 'emails', path: FAILED_EMAILS_SCREEN, tone: 'danger' },
  { name: 'confirm', path: '/admin/orders?needs=confirm', tone: 'warning' },
  { name: 'ship', path: '/admin/orders?needs=ship', tone: 'info' },
  { name: 'returns', path: '/admin/orders?needs=returns', tone: 'warning' },
  { name: 'invoice', path: '/admin/orders?needs=invoice', tone: 'info' },
  { name: 'messages', path: '/admin/messages', tone: 'info' },
  { name: 'reviews', path: '/admin/reviews', tone: 'info' },
  { name: 'lowStock', path: '/admin/products?status=low-stock', tone: 'warning' },
] as const

export function AttentionList({
  counts,
  setup,
}: { counts: Attention } & Pick<DashboardView, 'setup'>): ReactElement {
  const t = useT()
  const sendsEmail = useSendsEmail()
  const onTrial = setup?.testKeys.map((name) => t(`connection.${name}`)).join(', ')
  const waiting = LISTS.filter(({ name }) => counts[name] > 0)
  return (
    <Card title={t('dashboard.attention')}>
      {waiting.length === 0 ? (
        <Flex align="center" gap="2" color="success">
          <CheckCircleIcon />
          {t('dashboard.attention.none')}
        </Flex>
      ) : (
        <chakra.ul
          display="grid"
          gridTemplateColumns="repeat(auto-fill, minmax(min(18rem, 100%), 1fr))"
          columnGap="8"
        >
          {waiting.map(({ name, path, tone }) => (
            <li key={name}>
              <RowLink to={path}>
                <chakra.span
                  minW="9"
                  px="2"
                  py="1.5"
                  flexShrink={0}
                  bg={`${tone}.subtle`}
                  color={tone}
                  borderRadius="full"
                  fontWeight="semibold"
                  textAlign="center"
                >
                  {counts[name]}
                </chakra.span>{' '}
                <chakra.span flex="1">
                  {t(`dashboard.attention.${name}`, { count: counts[name] })}
                </chakra.span>
                <ChevronRightIcon size={16} />
              </RowLink>
            </li>
          ))}
        </chakra.ul>
      )}
      {!sendsEmail && <Note mt="3">{t('mailbox.noServer')}</Note>}
      {onTrial && <Note mt="3">{t('connection.testKeys.note', { services: onTrial })}</Note>}
      {setup && (onTrial || !sendsEmail) && (
        <TextLink to={CONNECTIONS_PATH}>{t('connection.goTo')}</TextLink>
      )}
    </Card>
  )
}
