import {
  Box,
  chakra,
  ChakraProvider,
  createSystem,
  defaultConfig,
  Flex,
  Kbd,
} from '@chakra-ui/react'
import { render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { withStylesOnce } from './styles-once'

const plain = { ...createSystem(defaultConfig), _global: [] }

const Tag = chakra('span', {
  base: { px: '2' },
  variants: { tone: { calm: { color: 'blue' }, loud: { color: 'red', _hover: { top: '1' } } } },
  defaultVariants: { tone: 'calm' },
})
const WideTag = chakra(Tag, { base: { w: 'full' } })
const Passed = chakra((props) => <Tag m="1" {...props} />)

const rulesOf = (className) =>
  [...document.querySelectorAll('style')]
    .map(({ textContent }) => textContent)
    .filter((rules) => rules.includes(`.${className}`))
    .join('')
    .replaceAll(className, 'it')

/** With each class's rules in place of its name. */
function htmlWith(system, children) {
  const { container } = render(<ChakraProvider value={system}>{children}</ChakraProvider>)
  return container.innerHTML.replace(/css-\w+/g, rulesOf)
}

test('elements get the rules and attributes that Chakra alone would give them', () => {
  const elements = (
    <Flex direction={{ base: 'column', md: 'row' }} gap="2" css={{ '& a': { p: '1' } }}>
      <Tag />
      <Tag tone="loud" title="Loud" />
      <Tag tone={{ base: 'calm', lg: 'loud' }} />
      <Box p="1" pt="2" />
      <Box pt="2" p="1" />
      <Box p={['1', null, '3']} />
      <Box />
      <WideTag tone="loud" />
      <Passed m="4" />
      <Kbd size="lg" colorPalette="red" />
      <Box asChild p="1">
        <Tag />
      </Box>
    </Flex>
  )
  expect(htmlWith(withStylesOnce(plain), elements)).toBe(htmlWith(plain, elements))
})

test('for elements that look alike, Chakra and Emotion each do their work once', () => {
  const written = vi.fn(() => 'red')
  const cva = vi.fn(plain.cva)
  const css = vi.fn(() => Object.defineProperty({}, 'color', { get: written, enumerable: true }))
  const system = withStylesOnce({ ...plain, cva, css })

  for (const title of ['a', 'b', 'c'])
    expect(htmlWith(system, <Tag tone="loud" p={{ md: '2' }} title={title} />)).toContain(
      'color:red',
    )

  expect([cva, css, written].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1])
})
