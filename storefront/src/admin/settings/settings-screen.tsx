import { chakra } from '@chakra-ui/react'
import type { StaffSettings } from '@vitrina/shared/operations/settings-views'
import { SETTINGS_SECTIONS, type SettingsSection } from '@vitrina/shared/settings/settings-table'
import { useEffect, useRef, type FC, type ReactElement, type SyntheticEvent } from 'react'
import { FormProvider } from 'react-hook-form'
import useSWR from 'swr'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Button } from '~/ui/button'
import { PageHeading } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'
import { Tabs } from '~/ui/tabs'
import { LeaveGuard } from '../ui/leave-guard'
import { ListFailure } from '../ui/list-failure'
import { SaveBar } from '../ui/save-bar'
import { showProblem } from '../ui/show-problem'
import { AnalyticsTab } from './analytics-tab'
import { BackupsTab } from './backups-tab'
import { ConnectionsTab } from './connections-tab'
import { ProblemsContext } from './fields'
import { GeneralTab } from './general-tab'
import { NotificationsTab } from './notifications-tab'
import { PaymentTab } from './payment-tab'
import { ShippingTab } from './shipping-tab'
import { SETTINGS_PATH, useSettingsForm } from './use-settings-form'

const PANELS = {
  general: GeneralTab,
  shipping: ShippingTab,
  payment: PaymentTab,
  notifications: NotificationsTab,
  analytics: AnalyticsTab,
  backups: BackupsTab,
}

/** Connections follow Payment. They are no part of the form: each is saved with a password. */
const TABS = SETTINGS_SECTIONS.flatMap((section) =>
  section === 'payment' ? ([section, 'connections'] as const) : [section],
)

/** What a tab shows above its fields and saves by itself. */
type Above = Partial<Record<SettingsSection, FC<{ settings: StaffSettings }>>>

function SettingsForm({
  settings,
  above,
}: {
  settings: StaffSettings
  above: Above
}): ReactElement {
  const t = useT()
  const element = useRef<HTMLFormElement>(null)
  const { params, setSearch } = useUrlState()
  const tab = TABS.find((section) => section === params.get('tab')) ?? 'general'
  const openTab = (section: string): void => setSearch(`?tab=${section}`, { replace: true })
  const { form, unsaved, problems, isSaving, save } = useSettingsForm(settings, (sections) => {
    if (sections[0] && !sections.some((section) => section === tab)) openTab(sections[0])
  })
  const tabs = TABS.map((value) => ({ value, label: t(`settings.tab.${value}`) }))
  const unsavedTabs = unsaved.map((section) => t(`settings.tab.${section}`)).join(', ')
  const Panel = tab !== 'connections' && PANELS[tab]
  const Lead = tab === 'connections' ? ConnectionsTab : above[tab]

  useEffect(() => {
    showProblem(element.current?.querySelector<HTMLElement>('[aria-invalid]'))
  }, [problems, tab])

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    save()
  }

  return (
    <FormProvider {...form}>
      <ProblemsContext value={problems}>
        <Tabs label={t('screen.settings')} tabs={tabs} value={tab} onChange={openTab}>
          {Lead && <Lead settings={settings} />}
          {Panel && (
            <form ref={element} noValidate autoComplete="off" onSubmit={submit}>
              <Panel settings={settings} />
              <SaveBar>
                <chakra.p aria-live="polite" fontSize="sm" color="fg.muted">
                  {unsavedTabs && t('settings.unsaved', { tabs: unsavedTabs })}
                </chakra.p>
                <Button type="submit" flexShrink={0} loading={isSaving}>
                  {t('settings.save')}
                </Button>
              </SaveBar>
            </form>
          )}
        </Tabs>
      </ProblemsContext>
      <LeaveGuard hasWork={unsaved.length > 0} />
    </FormProvider>
  )
}

export function SettingsScreen({ above }: { above: Above }): ReactElement {
  const t = useT()
  const { data, error, mutate } = useSWR<StaffSettings>(SETTINGS_PATH)
  return (
    <>
      <PageMeta title={t('screen.settings')} noIndex />
      <PageHeading title={t('screen.settings')} description={t('settings.description')} />
      {data ? (
        <SettingsForm settings={data} above={above} />
      ) : error ? (
        <ListFailure title={t('settings.loadFailed')} error={error} onRetry={mutate} />
      ) : (
        <Skeleton h="96" borderRadius="lg" />
      )}
    </>
  )
}
