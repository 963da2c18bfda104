import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { HeroSection, PictureTextSection } from '@vitrina/shared/content/section-views'
import type { ReactElement } from 'react'
import { ButtonLink } from '~/ui/button'
import { ArrowRightIcon } from '~/ui/icons'

type PitchProps = BoxProps & {
  section: HeroSection | PictureTextSection
  headingAs: 'h1' | 'h2'
}

/** The words and buttons that stand beside a large picture. */
export function Pitch({ section, headingAs, ...props }: PitchProps): ReactElement {
  const { eyebrow, title, description, buttons } = section
  return (
    <Box minW="0" maxW="3xl" overflowWrap="break-word" {...props}>
      {eyebrow && (
        <chakra.p textStyle="eyebrow" color="accent" mb={{ base: '3', md: '5' }}>
          {eyebrow}
        </chakra.p>
      )}
      {title && (
        <Box
          as={headingAs}
          textStyle={section.type === 'hero' ? 'display' : 'title'}
          textWrap="balance"
        >
          {title}
        </Box>
      )}
      {description && (
        <chakra.p
          maxW="md"
          mt={{ base: '4', md: '6' }}
          color="fg.muted"
          fontSize={{ md: 'lg' }}
          textWrap="pretty"
          whiteSpace="pre-line"
        >
          {description}
        </chakra.p>
      )}
      {buttons.length > 0 && (
        <Box display="flex" flexWrap="wrap" gap="3" mt={{ base: '6', md: '9' }}>
          {buttons.map(({ to, label, hint }, index) => (
            <ButtonLink
              key={index}
              to={to}
              variant={index === 0 ? 'solid' : 'outline'}
              size="lg"
              px={{ base: '5', md: '8' }}
            >
              {label}
              {hint && <chakra.span srOnly>{hint}</chakra.span>}
              {index === 0 && <ArrowRightIcon />}
            </ButtonLink>
          ))}
        </Box>
      )}
    </Box>
  )
}
