import { Flex } from '@chakra-ui/react'
import type { MissingPage, StaffRedirect } from '@vitrina/shared/content/redirect-views'
import type { Page } from '@vitrina/shared/platform/page'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { MissingList } from '~/admin/content/redirects/missing-list'
import { RedirectDialog } from '~/admin/content/redirects/redirect-dialog'
import { RedirectList } from '~/admin/content/redirects/redirect-list'
import { live } from '~/admin/live/live'
import { ListFailure } from '~/admin/ui/list-failure'
import { useList } from '~/admin/ui/use-list'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Tabs } from '~/ui/tabs'
import { RedirectImportDialog } from './redirect-import-dialog'

export function LinksScreen(): ReactElement {
  const t = useT()
  const redirects = useList<Page<StaffRedirect>>('/api/staff/redirects')
  const missing = useSWR<{ items: MissingPage[] }>(
    '/api/staff/missing-pages',
    live('missing-pages'),
  )
  const [editing, setEditing] = useState<Partial<StaffRedirect>>()
  const [isImporting, setImporting] = useState(false)

  const tab = redirects.query.tab === 'missing' ? 'missing' : 'redirects'
  const { data, error } = tab === 'missing' ? missing : redirects
  const tabs = [
    { value: 'redirects', label: t('links.redirects') },
    { value: 'missing', label: t('links.missing', { count: missing.data?.items.length ?? 0 }) },
  ]
  const refresh = (): Promise<unknown> => Promise.all([redirects.mutate(), missing.mutate()])

  // Also after a failure, which may have been saved all the same.
  function close(): void {
    setEditing(undefined)
    setImporting(false)
    void refresh()
  }

  return (
    <>
      <PageMeta title={t('screen.links')} noIndex />
      <PageHeading title={t('screen.links')} description={t('links.description')}>
        <Flex wrap="wrap" gap="3">
          <Button onClick={() => setEditing({})}>
            <PlusIcon />
            {t('links.add')}
          </Button>
          <Button variant="outline" onClick={() => setImporting(true)}>
            {t('links.import')}
          </Button>
        </Flex>
      </PageHeading>
      <Tabs
        label={t('screen.links')}
        tabs={tabs}
        value={tab}
        onChange={(value) => redirects.filter('tab', value)}
      >
        {error && <ListFailure title={t('links.loadFailed')} error={error} onRetry={refresh} />}
        {(data || !error) &&
          (tab === 'missing' ? (
            <MissingList
              rows={missing.data?.items}
              onRedirect={(from) => setEditing({ from })}
              onChanged={refresh}
            />
          ) : (
            <RedirectList list={redirects} onEdit={setEditing} onChanged={refresh} />
          ))}
      </Tabs>
      {editing && <RedirectDialog redirect={editing} onClose={close} />}
      {isImporting && <RedirectImportDialog onClose={close} />}
    </>
  )
}
