import type { SyntheticEvent } from 'react'
import {
  useForm,
  type FieldValues,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form'
import type { Api } from '~/lib/api'
import { useProblem } from './use-problem'
import { fieldsOf, useSend } from './use-send'

export type ApiForm = {
  /** The props that tie a control to the form and to its error. */
  field: (
    name: string,
    defaultValue?: string | null,
  ) => UseFormRegisterReturn & { error?: string; defaultValue: string }
  /** For a part of the form that fills itself in. */
  values: UseFormReturn
  onSubmit: (event: SyntheticEvent) => void
  clear: () => void
  isBusy: boolean
  /** What went wrong, where no field is to blame. */
  failure: string | undefined
}

export type FormAction = (api: Api, values: FieldValues) => Promise<unknown>

/** A form that the shop checks: its objections show beside their fields, and what was typed stays. */
export function useApiForm(action: FormAction): ApiForm {
  const form = useForm()
  const shown: string[] = []

  const field: ApiForm['field'] = (name, defaultValue) => {
    shown.push(name)
    const error = form.getFieldState(name, form.formState).error?.message
    return { ...form.register(name), defaultValue: defaultValue ?? '', error }
  }

  function blameFields(error: unknown): void {
    const problems = fieldsOf(error)
    const atFault = shown.filter((name) => name in problems)
    atFault.forEach((name, index) =>
      form.setError(name, { message: problems[name] }, { shouldFocus: index === 0 }),
    )
    if (atFault.length === 0) throw error
  }

  const { send, isBusy, failure } = useSend((api, values: FieldValues) =>
    action(api, values).catch(blameFields),
  )

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault()
    if (!isBusy) void form.handleSubmit(send)(event)
  }

  const clear = (): void => shown.forEach((name) => form.setValue(name, ''))

  return { field, values: form, onSubmit, clear, isBusy, failure: useProblem(failure) }
}
