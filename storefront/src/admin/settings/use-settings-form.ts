import type { StaffSettings } from '@vitrina/shared/operations/settings-views'
import { SETTINGS_SECTIONS, type SettingsSection } from '@vitrina/shared/settings/settings-table'
import { useMemo } from 'react'
import { useForm, type UseFormReturn } from 'react-hook-form'
import { useSWRConfig } from 'swr'
import { failureTitle } from '~/admin/ui/failure-title'
import { fieldsOf, useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { toChanges, toDraft, type SettingsDraft } from './settings-draft'

export const SETTINGS_PATH = '/api/staff/settings'

export type Problems = Record<string, string>

interface SettingsForm {
  form: UseFormReturn<SettingsDraft>
  unsaved: SettingsSection[]
  /** Translated, by the field's path. */
  problems: Problems
  isSaving: boolean
  save: () => void
}

export const isSitePath = (key: unknown): boolean => String(key).startsWith('/api/shop/site')

/** One form behind every tab. */
export function useSettingsForm(
  { values }: StaffSettings,
  onProblems: (sections: SettingsSection[]) => void,
): SettingsForm {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const saved = useMemo(() => toDraft(values), [values])
  const form = useForm({ values: saved, resetOptions: { keepDirtyValues: true } })
  const { dirtyFields } = form.formState
  const unsaved = SETTINGS_SECTIONS.filter((section) => hasChanges(dirtyFields[section]))

  function refuse(error: unknown): void {
    const paths = Object.keys(fieldsOf(error))
    const description = paths.length > 0 ? t('settings.checkFields') : errorMessage(error)
    onProblems(
      SETTINGS_SECTIONS.filter((section) => paths.some((path) => path.startsWith(section))),
    )
    toast({ tone: 'danger', title: t(failureTitle(error, 'settings.saveFailed')), description })
  }

  async function save(api: Api): Promise<void> {
    const body = toChanges(form.getValues(), saved)
    const answer = await api<StaffSettings>(SETTINGS_PATH, { method: 'PATCH', body })
    form.reset(toDraft(answer.values), { keepDirtyValues: false })
    await mutate(SETTINGS_PATH, answer, { revalidate: false })
    void mutate(isSitePath)
    toast({ tone: 'success', title: t('settings.saved') })
  }

  const { send, isBusy, failure } = useSend(save, { onFailure: refuse, keepsFailure: true })
  return { form, unsaved, problems: fieldsOf(failure), isSaving: isBusy, save: () => void send() }
}

function hasChanges(dirty: unknown): boolean {
  return dirty instanceof Object ? Object.values(dirty).some(hasChanges) : dirty === true
}
