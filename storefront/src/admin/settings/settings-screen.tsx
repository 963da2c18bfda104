import type { StaffSettings } from '@vitrina/shared/settings/staff-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { PageHeading } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'
import { ListFailure } from '../ui/list-failure'
import { SettingsForm } from './settings-form'
import { SETTINGS_PATH } from './use-settings-form'

export function SettingsScreen(): ReactElement {
  const t = useT()
  const { data, error, mutate } = useSWR<StaffSettings>(SETTINGS_PATH)
  return (
    <>
      <PageMeta title={t('screen.settings')} noIndex />
      <PageHeading title={t('screen.settings')} description={t('settings.description')} />
      {data ? (
        <SettingsForm settings={data} />
      ) : error ? (
        <ListFailure
          title={t('settings.loadFailed')}
          error={error}
          action={t('common.retry')}
          onRetry={mutate}
        />
      ) : (
        <Skeleton h="96" borderRadius="lg" />
      )}
    </>
  )
}
