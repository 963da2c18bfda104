import { Box, chakra, Flex } from '@chakra-ui/react'
import type { Picture as PictureData } from '@vitrina/shared/platform/picture'
import type { ReactElement, ReactNode } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { TrashIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { QuantityStepper } from '~/ui/quantity-stepper'
import { TextLink } from '~/ui/text-link'

export const CartRows = chakra('ul', { base: { borderTop: '1px solid {colors.border}' } })

export const Detail = chakra('p', {
  base: { mt: '0.5', fontSize: 'sm', color: 'fg.muted', _empty: { display: 'none' } },
})

type CartRowProps = {
  /** Gives its controls ids, by which a tap on the preview finds them. */
  variantId: string
  name: string
  /** While it is not known, its line is held open. */
  variantName?: string
  label: string
  /** Missing when it is no longer sold. */
  path?: string
  picture?: PictureData | null
  /** Its picture doesn't wait. */
  priority?: boolean
  price: ReactNode
  notices?: ReactNode
  quantity: number
  /** The most that can be ordered. */
  max: number
  total: ReactNode
  isCurrent: boolean
  onChange: (quantity: number) => void
  onRemove: () => void
}

/** Only draws, so that the preview can use it too. */
export function CartRow(row: CartRowProps): ReactElement {
  const t = useT()
  const { name, label, path, max } = row
  const id = `line-${row.variantId}`

  return (
    <Flex as="li" gap={{ base: '4', md: '6' }} py="6" borderBottom="1px solid {colors.border}">
      <Picture
        picture={row.picture}
        alt=""
        sizes="128px"
        priority={row.priority}
        w={{ base: '20', md: '32' }}
        flexShrink={0}
        alignSelf="start"
        opacity={max > 0 ? 1 : 0.5}
      />
      {/* As tall with a variant's name as without, so that nothing moves when the quote comes. */}
      <Flex flex="1" minW="0" minH="8.25rem" direction="column" justify="space-between" gap="3">
        <Flex justify="space-between" align="start" gap="2">
          <Box minW="0" overflowWrap="anywhere">
            <chakra.h2 fontWeight="medium" fontSize={{ md: 'lg' }}>
              {path ? (
                <TextLink id={id} variant="quiet" to={path}>
                  {name}
                </TextLink>
              ) : (
                name
              )}
            </chakra.h2>
            <Detail>{row.variantName ?? (path && '\u00a0')}</Detail>
            <Detail>{row.price}</Detail>
            {row.notices}
          </Box>
          <IconButton
            id={`${id}-remove`}
            label={t('cart.remove', { name: label })}
            onClick={row.onRemove}
            color="fg.muted"
            mt="-2.5"
            me="-2.5"
          >
            <TrashIcon />
          </IconButton>
        </Flex>
        {max > 0 && (
          <Flex justify="space-between" align="center" wrap="wrap" gap="2">
            <QuantityStepper
              id={`${id}-quantity`}
              label={t('cart.quantityOf', { name: label })}
              value={row.quantity}
              max={max}
              onChange={row.onChange}
            />
            <chakra.span fontWeight="medium" color={row.isCurrent ? 'fg' : 'fg.muted'}>
              {row.total}
            </chakra.span>
          </Flex>
        )}
      </Flex>
    </Flex>
  )
}
