import { chakra, Flex, Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { TrashIcon } from '~/ui/icons'
import { variantName, type Choices } from './choices'
import type { SectionProps } from './product-draft'
import { VariantFields } from './variant-fields'
import { combinationOf, withoutVariants } from './variant-grid'

type VariantRowsProps = SectionProps & { choices: Choices; showsExtras: boolean }

export function VariantRows(props: VariantRowsProps): ReactElement {
  const { draft, edit, problems, choices, showsExtras } = props
  const t = useT()
  const isGrid = draft.variants.length > 1

  return (
    <Grid templateColumns={{ md: isGrid ? '1fr 1fr' : '1fr' }} gap="3">
      {draft.variants.map((variant, index) => {
        const key = combinationOf(variant.optionValues)
        const name = variantName(variant.optionValues, choices)
        const fields = (
          <VariantFields
            key={key}
            {...{ variant, index, problems, showsExtras }}
            onChange={(change) =>
              edit(({ variants }) => ({
                variants: variants.with(index, { ...variant, ...change }),
              }))
            }
          />
        )
        if (!name) return fields
        return (
          <chakra.fieldset
            key={key}
            aria-label={name}
            minW="0"
            px="3"
            pb="3"
            bg="bg.subtle"
            borderRadius="lg"
          >
            <Flex align="center" justify="space-between" minH="touch" fontWeight="semibold">
              {name}
              {isGrid && (
                <IconButton
                  label={t('productForm.removeVariant', { name })}
                  me="-2"
                  onClick={() => edit((grid) => withoutVariants(grid, (each) => each === variant))}
                >
                  <TrashIcon size={18} />
                </IconButton>
              )}
            </Flex>
            {fields}
          </chakra.fieldset>
        )
      })}
    </Grid>
  )
}
