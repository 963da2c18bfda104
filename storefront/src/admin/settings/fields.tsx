import { Box, chakra } from '@chakra-ui/react'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { settingAt } from '@vitrina/shared/settings/settings-table'
import { createContext, use, type ComponentProps, type ReactElement } from 'react'
import {
  useFormContext,
  type FieldPathByValue,
  type Path,
  type UseFormRegisterReturn,
} from 'react-hook-form'
import { useT } from '~/lib/use-t'
import { Checkbox } from '~/ui/choice'
import { FieldError } from '~/ui/field'
import { TextareaField, TextField } from '~/ui/text-field'
import type { SettingsDraft } from './settings-draft'
import type { Problems } from './use-settings-form'

export const ProblemsContext = createContext<Problems>({})

export const Pair = chakra('div', {
  base: { display: 'grid', gridTemplateColumns: { md: '1fr 1fr' }, gap: '5', alignItems: 'start' },
})

function longestText(name: string): number | undefined {
  const path = name.replace(/^general\.|\.(es|en)$/g, '')
  const row = settingAt(path)?.row
  return row?.kind === 'text' || row?.kind === 'localized' ? row.max : undefined
}

/** Gives the props that tie a control to a setting. */
export function useField(): (
  name: Path<SettingsDraft>,
) => UseFormRegisterReturn & { error?: string } {
  const t = useT()
  const { register, getValues } = useFormContext<SettingsDraft>()
  const problems = use(ProblemsContext)
  return (name) => {
    const max = problems[name] && longestText(name)
    const isTooLong = max && String(getValues(name)).trim().length > max
    const error = isTooLong ? `${problems[name]} ${t('settings.longest', { max })}` : problems[name]
    return { ...register(name), error }
  }
}

type SwitchProps = ComponentProps<typeof Checkbox> & {
  name: FieldPathByValue<SettingsDraft, boolean>
}

export function SettingBox({ name, ...props }: SwitchProps): ReactElement {
  const { error, ...control } = useField()(name)
  return (
    <Box>
      <Checkbox {...props} {...control} aria-invalid={error ? true : undefined} />
      {error && <FieldError>{error}</FieldError>}
    </Box>
  )
}

type BothLanguagesProps = {
  name: FieldPathByValue<SettingsDraft, { es: string; en: string }>
  label: string
  multiline?: boolean
}

export function BothLanguages({ name, label, multiline }: BothLanguagesProps): ReactElement {
  const t = useT()
  const field = useField()
  const Control = multiline ? TextareaField : TextField
  return (
    <Pair>
      {LOCALES.map((locale) => (
        <Control
          key={locale}
          label={t(`settings.in.${locale}`, { label })}
          lang={locale}
          {...field(`${name}.${locale}`)}
        />
      ))}
    </Pair>
  )
}
