import { SETTINGS_SECTIONS, type SettingsSection } from '@vitrina/shared/settings/settings-terms'
import type { StaffSettings } from '@vitrina/shared/settings/staff-views'
import { useMemo, useState } from 'react'
import { useForm, type UseFormReturn } from 'react-hook-form'
import { useSWRConfig } from 'swr'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'
import { toChanges, toDraft, type SettingsDraft } from './settings-draft'

export const SETTINGS_PATH = '/api/staff/settings'

export type Problems = Record<string, string>

interface SettingsForm {
  form: UseFormReturn<SettingsDraft>
  unsaved: SettingsSection[]
  /** Translated, by the field's path. */
  problems: Problems
  isSaving: boolean
  save: () => Promise<void>
}

const isSitePath = (key: unknown): boolean => String(key).startsWith('/api/shop/site')

/** One form behind every tab. It saves the sections that changed, and so leaves the others alone. */
export function useSettingsForm(
  { values }: StaffSettings,
  onProblems: (sections: SettingsSection[]) => void,
): SettingsForm {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const [problems, setProblems] = useState<Problems>({})
  const [isSaving, setSaving] = useState(false)
  const saved = useMemo(() => toDraft(values), [values])
  const form = useForm({ values: saved, resetOptions: { keepDirtyValues: true } })
  const { dirtyFields } = form.formState
  const unsaved = SETTINGS_SECTIONS.filter((section) => hasChanges(dirtyFields[section]))

  function refuse(error: unknown): void {
    const fields = error instanceof ApiError ? error.fields : {}
    const paths = Object.keys(fields)
    const description = paths.length > 0 ? t('settings.checkFields') : errorMessage(error)
    setProblems(fields)
    onProblems(
      SETTINGS_SECTIONS.filter((section) => paths.some((path) => path.startsWith(section))),
    )
    toast({ tone: 'danger', title: t('settings.saveFailed'), description })
  }

  async function save(): Promise<void> {
    const changes = toChanges(form.getValues())
    const body = Object.fromEntries(unsaved.map((section) => [section, changes[section]]))
    setSaving(true)
    try {
      const answer = await staffApi<StaffSettings>(SETTINGS_PATH, { method: 'PATCH', body })
      form.reset(toDraft(answer.values), { keepDirtyValues: false })
      setProblems({})
      await mutate(SETTINGS_PATH, answer, { revalidate: false })
      void mutate(isSitePath)
      toast({ tone: 'success', title: t('settings.saved') })
    } catch (error) {
      refuse(error)
    }
    setSaving(false)
  }

  return { form, unsaved, problems, isSaving, save }
}

function hasChanges(dirty: unknown): boolean {
  return dirty instanceof Object ? Object.values(dirty).some(hasChanges) : dirty === true
}
