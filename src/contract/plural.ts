// Cluster API finds a provider's CRD by a plural that it works out from the kind, with the Go library flect. These are
// that library's results, quirks included: any other spelling, however correct, names a CRD that is never found.

/** For words with one of the `endings`: the letters that come off, and those that go on. `^` stands for the start. */
type Inflection = readonly [off: string, on: string, endings: string];

const INFLECTIONS: readonly Inflection[] = [
  // Words that look plural already.
  ['', '', 's anta ata bra bulae cra cta da ea eaux ela enta erna eta gna hedra ia ila ima ita lla oa ola ota ova'],
  ['', '', 'sera straca tera tra ula uta yla adieux alumnae alumni bacilli cacti children cocci corpora feet foci'],
  ['', '', 'differentiae fabliaux geese genera larvae lexica loci men mice minutiae noumena nuclei people phenomena'],
  ['', '', 'postcavae praecavae radii syllabi taxa teeth uvae vertebrae vitae ^dice ^formulae ^lice ^octopi ^oxen'],
  ['', '', 'bureaus ^adieus'],
  // Words with no plural of their own.
  ['', '', 'aircraft beef bison deer equipment fish graffiti information money moose police rice salmon sheep'],
  ['', '', 'shrimp swine trout tuna you'],
  // English endings.
  ['', 's', 'ay ey oy uy ano io lo oo to agenda bureau curriculum dwarf formula human pretorium quota seum'],
  ['', 's', 'stadium vedalia'],
  ['', 'es', 'ch o sh ss tz us x zz buffalo potato tomato topaz ^alias'],
  ['', 'zes', 'ez iz'],
  ['y', 'ies', 'y quy'],
  ['f', 'ves', 'eaf lf oaf rf thief'],
  ['fe', 'ves', 'fe'],
  ['', 'en', '^ox'],
  ['', 'ren', 'child'],
  ['an', 'en', 'man'],
  ['e', 'ce', '^die'],
  ['oose', 'eese', 'goose'],
  ['oot', 'eet', 'foot'],
  ['ooth', 'eeth', 'tooth'],
  ['ouse', 'ice', 'mouse ^louse'],
  ['rson', 'ople', 'person'],
  // Latin, Greek and French endings.
  ['um', 'a', 'antum atum brum crum ctum dum elum entum ernum etum eum gnum ilum imum itum ium llum olum otum oum'],
  ['um', 'a', 'ovum serum stracum terum trum ulum utum ylum'],
  ['is', 'es', 'basis crisis ellipsis genesis gnosis iasis kinesis mesis oasis opsis resis testis thesis ysis ^axis'],
  ['', 'e', 'alumna bula differentia larva minutia postcava praecava uva vertebra vita'],
  ['us', 'i', 'alumnus bacillus cactus coccus focus locus nucleus radius syllabus'],
  ['on', 'a', 'criterion ganglion hedron lexicon mitochondrion noumenon phenomenon taxon'],
  ['ex', 'ices', 'apex codex index latex vertex vortex'],
  ['x', 'ces', 'appendix helix radix trix'],
  ['', 'x', 'adieu eau fabliau'],
  ['us', 'era', 'genus'],
  ['us', 'ora', 'corpus'],
  ['opus', 'upuses', 'octopus'],
  ['dula', 'bulae', 'dula'],
  ['lula', 'bulae', 'lula'],
  ['nula', 'bulae', 'nula'],
  ['vula', 'bulae', 'vula'],
];

/** The plural under which Cluster API looks for a kind's CRD. The longest ending that fits decides it. */
export function resourcePluralOf(kind: string): string {
  const word = kind.toLowerCase();
  let best = { off: '', on: 's', ending: '' };
  for (const [off, on, endings] of INFLECTIONS) {
    for (const ending of endings.split(' ')) {
      if (ending.length > best.ending.length && `^${word}`.endsWith(ending)) best = { off, on, ending };
    }
  }
  return word.slice(0, word.length - best.off.length) + best.on;
}
