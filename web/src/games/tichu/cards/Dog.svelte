<script lang="ts">
  const SIDES = [1, -1];
</script>

<rect x="4" y="4" width="92" height="132" rx="7" fill="#bcd996" />
<circle cx="52" cy="64" r="40" fill="#e2efc6" />
<g transform="translate(53 3)">
  <path d="M-28 118q0-26 12-34h32q12 8 12 34z" fill="#cf8337" />
  <path d="M-14 118q-3-16 2-28h24q5 12 2 28z" fill="#fff8ea" />
  <path d="M-22 85q22 14 44 0l2 8q-24 15-48 0z" fill="#c8312b" />
  <path d="M-2 35h4v20h-4z" fill="#e09a48" />
  {#each SIDES as side (side)}
    <g transform="scale({side} 1)">
      <path d="M6 39q8-15 19-19 4-1 5 4 3 14-1 28z" fill="#b96c28" />
      <path d="M14 40q4-9 11-13 2 9 0 19z" fill="#f6cdb4" />
      <path d="M0 35q23 0 30 18 7 11 4 19-7 21-34 21z" fill="#e09a48" />
      <path d="M-0.6 52q5 0 8 12 14-1 26 7-7 22-34 22z" fill="#fff8ea" />
      <ellipse cx="13" cy="48" rx="4" ry="2.6" fill="#fff8ea" />
      <circle cx="14.5" cy="57.5" r="4" fill="#2a1d14" />
      <circle cx={14.5 + side} cy="56" r="1.3" fill="#fff" />
    </g>
  {/each}
  <path d="M0 52l3 4v37h-6V56z" fill="#fff8ea" />
  <path d="M-5.5 78h11v6a5.5 5.5 0 01-11 0z" fill="#ec6f78" />
  <path
    d="M0 70v5q-6 8-13 0M0 75q6 8 13 0"
    fill="none"
    stroke="#2a1d14"
    stroke-width="2.2"
    stroke-linecap="round"
  />
  <path d="M-6 66q6-3 12 0 0 6-6 7-6-1-6-7z" fill="#2a1d14" />
  <circle cy="103" r="5.5" fill="#f4bd4f" stroke="#9a6a14" />
  <path d="M0 103v5" stroke="#9a6a14" stroke-width="1.5" />
</g>
<g fill="#3b4d1f" transform="translate(16 17) scale(0.9)">
  <path d="M0-1q5 1 7 7 0 5-7 3-7 2-7-3 2-6 7-7z" />
  <circle cx="-8" cy="-2" r="2.6" />
  <circle cx="-3" cy="-7" r="2.8" />
  <circle cx="3" cy="-7" r="2.8" />
  <circle cx="8" cy="-2" r="2.6" />
</g>
