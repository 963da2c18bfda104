import { chakra, Flex } from '@chakra-ui/react'
import type { Account } from '@vitrina/shared/people/account-views'
import type { ReactElement } from 'react'
import { ActionButton } from '~/forms/action-button'
import type { Api } from '~/lib/api'
import { LocaleLink } from '~/lib/locale-link'
import { PageMeta } from '~/lib/page-meta'
import { usePageQuery } from '~/lib/page-query'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { Page, PageHeading } from '~/ui/page'
import { toast } from '~/ui/toast'
import { signOut } from '../accounts/session'
import { SecuritySettings } from '../security/security-settings'
import { AddressBook } from './address-book'
import { OrderHistory } from './order-history'
import { Profile } from './profile'

function useLeave(where: 'here' | 'everywhere'): (api: Api) => Promise<void> {
  const t = useT()
  return async (api) => {
    await signOut(api, where)
    scrollTo(0, 0)
    toast({ title: t('account.signOut.done'), description: t('account.signOut.endedNote') })
  }
}

function Security({ account }: { account: Account }): ReactElement {
  return <SecuritySettings email={account.email} signOutEverywhere={useLeave('everywhere')} />
}

const SECTIONS = [
  { name: 'orders', Section: OrderHistory },
  { name: 'addresses', Section: AddressBook },
  { name: 'profile', Section: Profile },
  { name: 'security', Section: Security },
] as const

const Tab = chakra(LocaleLink, {
  base: {
    py: '3',
    mb: '-1px',
    minW: 'touch',
    textAlign: 'center',
    borderBottom: '2px solid',
    borderColor: 'transparent',
    color: 'fg.muted',
    fontSize: { base: 'sm', md: 'md' },
    fontWeight: 'medium',
    _hover: { color: 'fg' },
    _currentPage: { color: 'fg', borderColor: 'accent' },
  },
})

export function Dashboard({ account }: { account: Account }): ReactElement {
  const t = useT()
  const leave = useLeave('here')
  const asked = usePageQuery().get('section')
  const current = SECTIONS.find(({ name }) => name === asked) ?? SECTIONS[0]
  const [name] = account.name.split(' ')

  return (
    <Page maxW="5xl" minH="70vh">
      <PageMeta title={`${t(`account.${current.name}`)} · ${t('account.title')}`} noIndex />
      <PageHeading
        eyebrow={name && t('account.title')}
        title={name ? t('account.greeting', { name }) : t('account.title')}
        overflowWrap="anywhere"
        mb="6"
      >
        <Flex gap="3" wrap="wrap">
          {account.isStaff && <ButtonAnchor href="/admin">{t('account.backOffice')}</ButtonAnchor>}
          <ActionButton action={leave}>{t('account.signOut')}</ActionButton>
        </Flex>
      </PageHeading>
      <Flex
        as="nav"
        aria-label={t('account.sections')}
        justify={{ base: 'space-between', sm: 'start' }}
        gap={{ sm: '9' }}
        mb="8"
        borderBottomWidth="1px"
      >
        {SECTIONS.map((section) => (
          <Tab
            key={section.name}
            to={`/account?section=${section.name}`}
            preventScrollReset
            aria-current={section === current ? 'page' : undefined}
          >
            {t(`account.${section.name}`)}
          </Tab>
        ))}
      </Flex>
      <current.Section account={account} />
    </Page>
  )
}
