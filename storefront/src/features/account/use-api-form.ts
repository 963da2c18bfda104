import { useState, type SyntheticEvent } from 'react'
import { useForm, type FieldValues, type UseFormRegisterReturn } from 'react-hook-form'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'

export type ApiForm = {
  /** The props that tie a control to the form and to its error. */
  field: (
    name: string,
    defaultValue?: string | null,
  ) => UseFormRegisterReturn & { error?: string; defaultValue: string }
  onSubmit: (event: SyntheticEvent) => void
  clear: () => void
  isBusy: boolean
  /** What went wrong, where no field is to blame. */
  failure: string | undefined
}

/** A form that the shop checks: its objections show beside their fields, and what was typed stays. */
export function useApiForm(send: (values: FieldValues) => Promise<unknown>): ApiForm {
  const errorMessage = useErrorMessage()
  const form = useForm()
  const [failure, setFailure] = useState<string>()
  const isBusy = form.formState.isSubmitting
  const shown: string[] = []

  const field: ApiForm['field'] = (name, defaultValue) => {
    shown.push(name)
    const error = form.getFieldState(name, form.formState).error?.message
    return { ...form.register(name), defaultValue: defaultValue ?? '', error }
  }

  function explain(error: unknown): void {
    const problems = error instanceof ApiError ? error.fields : {}
    const atFault = shown.filter((name) => name in problems)
    atFault.forEach((name, index) =>
      form.setError(name, { message: problems[name] }, { shouldFocus: index === 0 }),
    )
    if (atFault.length === 0) setFailure(Object.values(problems)[0] ?? errorMessage(error))
  }

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault()
    if (isBusy) return
    setFailure(undefined)
    void form.handleSubmit((values) => send(values).catch(explain))(event)
  }

  const clear = (): void => shown.forEach((name) => form.setValue(name, ''))

  return { field, onSubmit, clear, isBusy, failure }
}
