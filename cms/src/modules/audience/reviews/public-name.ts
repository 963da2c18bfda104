/** "Ana de la Torre" gives "Ana T.". Words with digits or an @ may be contact details, and are left out. */
export function publicName(fullName: string): string {
  const [first = '', ...others] = fullName
    .normalize()
    .split(/\s+/)
    .filter((word) => /^\p{L}[^@\d]*$/u.test(word))
  const [initial] = others.find((word) => !/^(de|del|la|las|los|y)$/i.test(word)) ?? ''
  return initial ? `${first} ${initial.toUpperCase()}.` : first
}
