import { Box, chakra } from '@chakra-ui/react'
import type { OptionView } from '@vitrina/shared/catalog/catalog-views'
import { useId, type ReactElement, type ReactNode } from 'react'
import { useT } from '~/lib/use-t'
import { FieldError } from '~/ui/field'
import { OptionTile } from './option-tile'

type OptionPickerProps = {
  option: OptionView
  chosen: string | undefined
  onChoose: (value: string) => void
  isSoldOut: (value: string) => boolean
  isMissing: boolean
  /** Shown after the values, as a size guide is. */
  help?: ReactNode
}

/** Sold-out values can still be chosen, to see their pictures or to ask about them. */
export function OptionPicker({
  option,
  chosen,
  onChoose,
  isSoldOut,
  isMissing,
  help,
}: OptionPickerProps): ReactElement {
  const t = useT()
  const errorId = useId()

  return (
    <chakra.fieldset
      role="radiogroup"
      aria-label={option.name}
      aria-invalid={isMissing}
      aria-describedby={isMissing ? errorId : undefined}
      minW="0"
    >
      <chakra.legend mb="2" fontSize="sm" fontWeight="medium">
        {option.name}
        <chakra.span ms="2" color="fg.muted" fontWeight="normal">
          {option.values.find(({ key }) => key === chosen)?.label}
        </chakra.span>
      </chakra.legend>
      <Box display="flex" flexWrap="wrap" gap="2">
        {option.values.map((value) => {
          const soldOut = isSoldOut(value.key)
          return (
            <OptionTile
              key={value.key}
              type="radio"
              name={option.key}
              choice={value}
              isSoldOut={soldOut}
              aria-label={soldOut ? t('product.soldOutValue', { value: value.label }) : value.label}
              checked={value.key === chosen}
              onChange={() => onChoose(value.key)}
            />
          )
        })}
        {help && (
          <Box ms="auto" _empty={{ display: 'none' }}>
            {help}
          </Box>
        )}
      </Box>
      {isMissing && (
        <FieldError id={errorId} mt="2">
          {t('product.choose', { kind: option.kind })}
        </FieldError>
      )}
    </chakra.fieldset>
  )
}
