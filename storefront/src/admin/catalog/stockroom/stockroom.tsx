import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { PageHeading } from '~/ui/page'
import { Tabs } from '~/ui/tabs'
import { LabelWork } from './label-work'
import { Reorders } from './reorder-list'
import { StockWork } from './stock-work'

const TABS = ['receive', 'count', 'labels', 'reorder'] as const

export function Stockroom(): ReactElement {
  const t = useT()
  const { params, setSearch } = useUrlState()
  const tab = TABS.find((name) => name === params.get('tab')) ?? 'receive'
  const open = (name: string): void => setSearch(`?tab=${name}`, { replace: true })
  return (
    <>
      <PageMeta title={t('screen.stockroom')} noIndex />
      <PageHeading title={t('screen.stockroom')} mb="4" />
      <Tabs
        label={t('screen.stockroom')}
        tabs={TABS.map((value) => ({ value, label: t(`stockroom.${value}`) }))}
        value={tab}
        onChange={open}
      >
        {(tab === 'receive' || tab === 'count') && (
          <StockWork key={tab} job={tab} onLabels={() => open('labels')} />
        )}
        {tab === 'labels' && <LabelWork />}
        {tab === 'reorder' && <Reorders />}
      </Tabs>
    </>
  )
}
