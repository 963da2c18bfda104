import { chakra } from '@chakra-ui/react'
import type { ComponentProps, ReactElement } from 'react'
import { controlRecipe } from './control-recipe'
import { Field, type FieldLabels } from './field'

export const Input = chakra('input', controlRecipe)
const Textarea = chakra('textarea', controlRecipe)

export function TextField({
  label,
  hint,
  error,
  optional,
  hideLabel,
  ...input
}: FieldLabels & ComponentProps<typeof Input>): ReactElement {
  return (
    <Field {...{ label, hint, error, optional, hideLabel }}>
      {(control) => <Input {...input} {...control} />}
    </Field>
  )
}

export function TextareaField({
  label,
  hint,
  error,
  optional,
  hideLabel,
  ...textarea
}: FieldLabels & ComponentProps<typeof Textarea>): ReactElement {
  return (
    <Field {...{ label, hint, error, optional, hideLabel }}>
      {(control) => <Textarea rows={4} py="2.5" {...textarea} {...control} />}
    </Field>
  )
}
