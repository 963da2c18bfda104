import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useOffersEmails, useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Alert } from '~/ui/alert'
import { PageHeading } from '~/ui/page'
import { Tabs } from '~/ui/tabs'
import { AUDIENCE_TABS } from './audience-list'
import { Subscribers } from './subscriber-list'
import { UnfinishedPurchases } from './unfinished-list'
import { WaitingPeople } from './waiting-list'

export function AudienceScreen(): ReactElement {
  const t = useT()
  const [sendsEmail, offersEmails] = [useSendsEmail(), useOffersEmails()]
  const { params, setSearch } = useUrlState()
  const tab = AUDIENCE_TABS.find((name) => name === params.get('tab')) ?? 'waiting'
  return (
    <>
      <PageMeta title={t('screen.audience')} noIndex />
      <PageHeading title={t('screen.audience')} mb="4" />
      {!sendsEmail && (
        <Alert tone="warning" mb="4">
          {t(offersEmails ? 'audience.onlyMailbox' : 'audience.noMail')}
        </Alert>
      )}
      <Tabs
        label={t('screen.audience')}
        tabs={AUDIENCE_TABS.map((value) => ({ value, label: t(`audience.${value}`) }))}
        value={tab}
        onChange={(name) => setSearch(`?tab=${name}`, { replace: true })}
      >
        {tab === 'waiting' && <WaitingPeople />}
        {tab === 'unfinished' && <UnfinishedPurchases />}
        {tab === 'newsletter' && <Subscribers />}
      </Tabs>
    </>
  )
}
