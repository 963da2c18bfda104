import { expect, test } from 'vitest'
import { getSystem } from '~/theme/system'
import { buttonRecipe } from './button'

test.each([{}, { size: 'sm' }])('a link button with %j has no side padding', (props) => {
  const styles = getSystem().cva(buttonRecipe)({ variant: 'link', ...props })
  expect(JSON.stringify(styles)).toContain('"paddingInline":"0"')
})
