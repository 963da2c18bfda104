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
import { AddressBook } from './address-book'
import { ChangePassword } from './change-password'
import { OrderHistory } from './order-history'
import { Profile } from './profile'
import { signOut } from './session'
import { Setting } from './setting'

function SignOutButton({ where }: { where: 'here' | 'everywhere' }): ReactElement {
  const t = useT()

  async function leave(api: Api): Promise<void> {
    await signOut(api, where)
    scrollTo(0, 0)
    toast({ title: t('account.signOut.done'), description: t('account.signOut.endedNote') })
  }

  return (
    <ActionButton action={leave}>
      {t(where === 'here' ? 'account.signOut' : 'account.sessions.end')}
    </ActionButton>
  )
}

function Security({ account }: { account: Account }): ReactElement {
  const t = useT()
  return (
    <>
      <ChangePassword email={account.email} />
      <Setting title={t('account.sessions')} description={t('account.sessions.description')}>
        <SignOutButton where="everywhere" />
      </Setting>
    </>
  )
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
          <SignOutButton where="here" />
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
