import { chakra, Flex } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { Swatch } from '~/features/catalog/swatch'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import type { OptionChoice } from './choices'
import { NewValue } from './new-value'
import type { SectionProps } from './product-draft'
import { chosenValues, withoutValue, withValue } from './variant-grid'

const PRESSED = {
  bg: 'accent.subtle!',
  borderColor: 'accent!',
  boxShadow: '0 0 0 1px {colors.accent}',
}

type ValuePickerProps = Omit<SectionProps, 'problems'> & {
  option: OptionChoice
  reloadChoices: () => Promise<unknown>
}

export function ValuePicker({
  draft,
  edit,
  option,
  reloadChoices,
}: ValuePickerProps): ReactElement {
  const t = useT()
  const [isAdding, setAdding] = useState(option.values.length === 0)
  const chosen = chosenValues(draft, option.values)

  async function choose(id: string): Promise<void> {
    await reloadChoices()
    edit((current) => withValue(current, option, id))
  }

  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="2" fontSize="sm" fontWeight="medium">
        {option.name}
      </chakra.legend>
      <Flex wrap="wrap" gap="1.5">
        {option.values.map((value) => {
          const isChosen = chosen.includes(value)
          const toggle = isChosen ? withoutValue : withValue
          return (
            <Button
              key={value.id}
              variant="outline"
              size="sm"
              minW="touch"
              px="2.5"
              aria-pressed={isChosen}
              _pressed={PRESSED}
              onClick={() => edit((current) => toggle(current, option, value.id))}
            >
              {value.swatch && <Swatch color={value.swatch} size="4" />}
              {value.label}
            </Button>
          )
        })}
        <Button
          variant="ghost"
          size="sm"
          aria-expanded={isAdding}
          onClick={() => setAdding(!isAdding)}
        >
          <PlusIcon size={16} />
          {t('productForm.newValue', { kind: option.key })}
        </Button>
      </Flex>
      {isAdding && <NewValue option={option} onAdded={choose} onClose={() => setAdding(false)} />}
    </chakra.fieldset>
  )
}
