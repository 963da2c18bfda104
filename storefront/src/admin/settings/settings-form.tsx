import { chakra } from '@chakra-ui/react'
import { SETTINGS_SECTIONS } from '@vitrina/shared/settings/settings-terms'
import type { StaffSettings } from '@vitrina/shared/settings/staff-views'
import { useEffect, useRef, type ReactElement, type SyntheticEvent } from 'react'
import { FormProvider } from 'react-hook-form'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Button } from '~/ui/button'
import { Tabs } from '~/ui/tabs'
import { LeaveGuard } from '../ui/leave-guard'
import { BackupsTab } from './backups-tab'
import { ProblemsContext } from './fields'
import { GeneralTab } from './general-tab'
import { NotificationsTab } from './notifications-tab'
import { PaymentTab } from './payment-tab'
import { ShippingTab } from './shipping-tab'
import { useSettingsForm } from './use-settings-form'

const PANELS = {
  general: GeneralTab,
  shipping: ShippingTab,
  payment: PaymentTab,
  notifications: NotificationsTab,
  backups: BackupsTab,
}

const SaveBar = chakra('div', {
  base: {
    position: 'sticky',
    // Above the phone's tab bar.
    bottom: { base: '14', lg: '0' },
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '4',
    py: '3',
    bg: 'bg',
    borderTopWidth: '1px',
  },
})

export function SettingsForm({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  const element = useRef<HTMLFormElement>(null)
  const { params, setSearch } = useUrlState()
  const tab = SETTINGS_SECTIONS.find((section) => section === params.get('tab')) ?? 'general'
  const openTab = (section: string): void => setSearch(`?tab=${section}`, { replace: true })
  const { form, unsaved, problems, isSaving, save } = useSettingsForm(settings, (sections) => {
    if (sections[0] && !sections.includes(tab)) openTab(sections[0])
  })
  const tabs = SETTINGS_SECTIONS.map((value) => ({ value, label: t(`settings.tab.${value}`) }))
  const unsavedTabs = unsaved.map((section) => t(`settings.tab.${section}`)).join(', ')
  const Panel = PANELS[tab]

  useEffect(() => {
    const invalid = element.current?.querySelector<HTMLElement>('[aria-invalid]')
    invalid?.focus({ preventScroll: true })
    invalid?.scrollIntoView({ block: 'center' })
  }, [problems, tab])

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (!isSaving) void save()
  }

  return (
    <FormProvider {...form}>
      <ProblemsContext value={problems}>
        <Tabs label={t('screen.settings')} tabs={tabs} value={tab} onChange={openTab}>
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
        </Tabs>
      </ProblemsContext>
      <LeaveGuard hasWork={unsaved.length > 0} />
    </FormProvider>
  )
}
