import { chakra, defineRecipe } from '@chakra-ui/react'
import { LocaleLink } from '~/lib/locale-link'

const linkRecipe = defineRecipe({
  base: { textUnderlineOffset: '0.25em', textDecorationThickness: '1px' },
  variants: {
    variant: {
      underline: { textDecorationLine: 'underline', _hover: { color: 'accent' } },
      quiet: { _hover: { textDecorationLine: 'underline' } },
      plain: {},
    },
  },
  defaultVariants: { variant: 'underline' },
})

export const TextLink = chakra(LocaleLink, linkRecipe)

/** For addresses outside the site. */
export const TextAnchor = chakra('a', linkRecipe)
