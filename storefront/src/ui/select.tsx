import { Box, chakra } from '@chakra-ui/react'
import type { ComponentProps, ReactElement } from 'react'
import { controlRecipe } from './control-recipe'
import { Field, type FieldLabels } from './field'
import { ChevronDownIcon } from './icons'

const NativeSelect = chakra('select', controlRecipe)

type SelectProps = ComponentProps<typeof NativeSelect>

/** The browser's own select, which phones show as a picker. Its children are `option`s. */
export function Select(props: SelectProps): ReactElement {
  return (
    <Box position="relative" minW="0">
      <NativeSelect appearance="none" pe="10" cursor="pointer" textOverflow="ellipsis" {...props} />
      <Box position="absolute" right="3" top="50%" mt="-2" pointerEvents="none">
        <ChevronDownIcon size={16} />
      </Box>
    </Box>
  )
}

export function SelectField({
  label,
  hint,
  error,
  optional,
  hideLabel,
  ...select
}: FieldLabels & SelectProps): ReactElement {
  return (
    <Field {...{ label, hint, error, optional, hideLabel }}>
      {(control) => <Select {...select} {...control} />}
    </Field>
  )
}
