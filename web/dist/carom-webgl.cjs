"use strict";var F=Object.defineProperty;var ut=Object.getOwnPropertyDescriptor;var dt=Object.getOwnPropertyNames;var pt=Object.prototype.hasOwnProperty;var mt=(e,t)=>{for(var n in t)F(e,n,{get:t[n],enumerable:!0})},wt=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of dt(t))!pt.call(e,o)&&o!==n&&F(e,o,{get:()=>t[o],enumerable:!(s=ut(t,o))||s.enumerable});return e};var yt=e=>wt(F({},"__esModule",{value:!0}),e);var Ot={};mt(Ot,{createRenderer:()=>gt});module.exports=yt(Ot);var G=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],et="#e6b42266",tt=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],A=e=>e?.[Symbol.for("carom.looks")],W=({alive:e},{types:t},n)=>e[n]&&!(t[n]&16);function nt({colors:e,types:t,geometries:n},s){let o=e[s];if(o)return o;let i=t[s];if(i)return i&8?et:G[i];let{shape:c}=n[s];return c==="circle"||c==="sphere"?G[0]:tt[s%tt.length]}var xt=({color:e,sensor:t})=>e??(t?et:void 0),st=(e,t)=>e.parts?.flatMap(n=>st(n,xt(n)??t).map(s=>({color:s.color,
geometry:{...e,parts:[s.geometry]}})))??[{color:t,geometry:e}],ot=H(e=>{let t=st(e);return t.some(({color:n})=>n)?t:null}),Et=4096,$=new Map;function rt(e,t){let n=typeof t!="string"||$.get(t);if(n===void 0&&$.size<Et){let{shadowColor:s}=e,[o,i]=["red","blue"].map(c=>(e.shadowColor=c,e.shadowColor=t,e.shadowColor));e.shadowColor=s,$.set(t,n=o===i),n||console.warn(`Carom: ${JSON.stringify(t)} is not a CSS colour, so the default is drawn.`)}return n===!1?G[0]:t}function H(e){let t=new WeakMap;return n=>{
let s=t.get(n);return s===void 0&&t.set(n,s=e(n)),s}}var Tt=1<<18;function M(e=1,t=1){let n=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(n,{width:e,height:t}),n.getContext("2d")}function Rt(e,t){e.fillStyle=rt(e,t),/^(#|rgb)/.test(`${e.fillStyle}`)||(e.fillStyle=`color-mix(in srgb, ${t}, ${t})`);let n=`${e.fillStyle}`,s=n[0]==="#"?n.match(/\w\w/g)?.map(d=>`0x${d}`):n.match(/-?\d[\d.e-]*/g),[o,i,c,r=1]=(s??[]).map(Number),a=n[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(o*a,i*a,c*a,r*255).
buffer)[0]}function it(){let e=M(),t=new Map;return n=>{let s=t.get(n);return s===void 0&&(t.size===Tt&&t.clear(),t.set(n,s=Rt(e,n))),s}}var b=32,z=e=>Math.max(0,Math.min(Math.floor(e),b-1)),P=class{rows=new Int32Array(b);frame={};size={width:1,height:1};begin(t,n){this.rows.fill(0),this.frame=t,this.size=n}#t(t,n){let{geometries:s,radii:o,scales:i}=A(this.frame.world),c=o[t]?void 0:this.frame.boxOf?.(s[t]),r=c?Math.max(-c.left,c.left+c.width):o[t],a=c?Math.max(-c.top,c.top+c.height):o[t];return r=Math.max(r,n?.size?.[0]/2||0),a=Math.max(a,n?.size?.[1]/2||0),Math.sqrt(r*r+a*a)*(i[t]??1)+2*this.frame.pixel}meet(t,n,s,o,i=this.frame.
world.state){let{rows:c,size:r}=this,{transform:a}=this.frame,d=this.#t(t,n),f=i.drawX[t]*a[0]+a[4],p=i.drawY[t]*a[3]+a[5],h=z((f-d*a[0])*b/r.width),y=z((f+d*a[0])*b/r.width),w=z((p+d*a[3])*b/r.height),m=-1<<h&-1>>>b-1-y,u=0;for(let l=z((p-d*a[3])*b/r.height);l<=w;l++)u|=c[l]&m,s&&(c[l]|=m);for(let l=0;o&&l<o.length;l++)u|=+this.meet(t,n,s,void 0,o[l]);return u!==0}};function V(e,...t){let n=e.createProgram();return t.forEach((s,o)=>{let i=e.createShader(o?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(i,`#version 300 es
precision highp float; precision highp int;${s}`),e.compileShader(i),e.attachShader(n,i)}),e.linkProgram(n),e.getProgramParameter(n,e.LINK_STATUS)?n:null}function C(e,t){let n=e.createTexture();e.bindTexture(e.TEXTURE_2D,n);for(let s of[e.TEXTURE_MIN_FILTER,e.TEXTURE_MAG_FILTER])e.texParameteri(e.TEXTURE_2D,s,t);return n}function D(e,t){e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,t)}finally{e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var at=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var N=class{known=new WeakMap;frame=0;constructor(t){this.gl=t,this.largest=t.getParameter(t.MAX_TEXTURE_SIZE)}of(t){if(typeof t!="object")return;let{gl:n}=this,s=this.known.get(t);s||(s={texture:C(n,n.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(t,s));let i=t instanceof ImageBitmap||(t.complete?t.src+t.currentSrc:this.frame);return s.version!==i&&(s.version=i,s.width=t.complete===!1?0:t.naturalWidth??t.videoWidth??t.displayWidth??t.width,s.height=t.naturalHeight??t.videoHeight??
t.displayHeight??t.height,s.isRefused=!(Math.max(s.width,s.height)<=this.largest),!s.isRefused&&s.width&&s.height&&this.#t(s,t)),s.isRefused?void 0:s}#t(t,n){let{gl:s}=this;s.bindTexture(s.TEXTURE_2D,t.texture);try{if(n instanceof ImageBitmap||n.naturalWidth){let o=M(t.width,t.height);o.drawImage(n,0,0,t.width,t.height),n=o.canvas}D(s,n)}catch{t.isRefused=!0}}};var S=8,L=0,j=1,q=2,O=4,g=8,_=1024,ct=2048,lt="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",vt=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${lt}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  sprite = int(b.z) - ${q};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${O}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,It=e=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${g}];
out vec4 result;
${at}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${j}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:e},(t,n)=>`if (sprite >> 2 == ${n}) result = pick(sheets[${n}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,bt=`
out vec2 at;
void main() {
  ${lt}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,St=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function K(e){let t=[0,1,g].map(r=>V(e,vt,It(r))),n=V(e,bt,St);if(!n||t.includes(null))return null;let s=t.map(r=>(e.useProgram(r),e.uniform1iv(e.getUniformLocation(r,"sheets"),Array.from({length:g},(a,d)=>1+d)),e.getUniformLocation(r,"scale"))),o=Uint16Array.from({length:6*_},(r,a)=>4*Math.floor(a/6)+[0,1,2,2,1,3][a%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,o,e.STATIC_DRAW);let[i,c]=[0,1].map(()=>C(
e,e.NEAREST));return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{sheets:new N(e),drawInstances(r,a,d,f,p){let{width:h,height:y}=e.canvas,w=Math.min(d.length,2);e.useProgram(t[w]),e.uniform3f(s[w],2*f/h,-2*p/y,1/Math.min(f,p));for(let l=d.length;l>=0;l--)e.activeTexture(e.TEXTURE0+l),e.bindTexture(e.TEXTURE_2D,l?d[l-1].texture:i);let[m,u]=[Math.min(a,_),Math.ceil(a/_)];r.fill(0,a*S,u*m*S);for(let l=0;l<u;l+=ct){let x=Math.min(u-l,ct),T=r.subarray(l*_*S);e.texImage2D(e.TEXTURE_2D,0,
e.RGBA32UI,2*m,x,0,e.RGBA_INTEGER,e.UNSIGNED_INT,T),e.drawElementsInstanced(e.TRIANGLES,6*m,e.UNSIGNED_SHORT,0,x)}},drawLayer(r){e.useProgram(n),e.bindTexture(e.TEXTURE_2D,c),D(e,r),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var _t=1e-6;function Lt(e,t){let n=t.filter(([a,d],f)=>a!==t.at(f-1)?.[0]||d!==t.at(f-1)?.[1]),s=[0,1].map(a=>n.reduce((d,f)=>d+f[a],0)/n.length),o=(a,[d,f])=>{let[[p,h],[y,w]]=[n[a],n[(a+1)%n.length]];return((y-p)*(f-h)-(w-h)*(d-p))/Math.hypot(y-p,w-h)},i=Math.sign(o(0,s)),c=n.reduce((a,d,f)=>Math.min(a,i*o(f,s)),1/0);return!n.every((a,d)=>i*o(d,n[(d+2)%n.length])>-_t*c)||!(c>0)?!1:(n.forEach((a,d)=>e.push(...s,...a,...n[(d+1)%n.length],-c)),!0)}function ht(e,t,n,s,o){let{shape:i,width:c,height:r,
radius:a=0,loop:d,cornerRadius:f=0,holes:p}=t,[h,y]=[Math.cos(o),Math.sin(o)],w=({x:u=0,y:l=0})=>[n+h*u-y*l,s+y*u+h*l],m=t.points?.map(w);if(i==="tilemap")return!1;if(i==="polygon")return!f&&!p?.length&&Lt(e,m);if(i==="compound")return t.parts.every(u=>ht(e,u,...w(u),o+(u.angle??0)));if(i==="circle")e.push(n,s,a,a,0,a,L);else if(m)for(let u=1;u<m.length+(d?1:0);u++){let[[l,x],[T,R]]=[m[u-1],m[u%m.length]],[E,I]=[Math.hypot(T-l,R-x)/2,Math.atan2(R-x,T-l)];e.push((l+T)/2,(x+R)/2,E+a,a,I,a,L)}else{
let u=Math.min(f,c/2,r/2);e.push(n,s,c/2,r/2,o,u,i==="rect"?L:j)}return!0}var Z=H(e=>{let t=[];return ht(t,e,0,0,0)?Float64Array.from(t):null}),U=65535/O;function ft({shape:e,cornerRadius:t},{clip:n,size:s,frame:o},{width:i,height:c}){return n&&(s||t||e!=="circle"&&e!=="ellipse"&&e!=="rect")?!1:o?o[0]+o[2]<U&&o[1]+o[3]<U:i<U&&c<U}var J=(e,t)=>e*O+.5|t*O+.5<<16,B=class{floats=new Float32Array(_*S);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(t,n){let s=this.
count++*S;if(s===this.floats.length){let o=new Float32Array(2*s),i=new Uint32Array(o.buffer);i.set(this.integers),Object.assign(this,{floats:o,integers:i})}return this.floats[s+6]=t,this.integers[s+7]=n,s}addCircle({drawX:t,drawY:n},{radii:s,scales:o},i,c){let r=this.next(L,c),{floats:a}=this;a[r]=t[i]-this.centreX,a[r+1]=n[i]-this.centreY,a[r+2]=a[r+3]=a[r+5]=s[i]*(o[i]??1),a[r+4]=0}addGrains({spots:t,end:n,radius:s,isRound:o,colors:i},c){i.map(c).forEach((r,a)=>{for(let d=0;d<n;d+=3){if((t[d+2]|
0)%i.length!==a)continue;let f=this.next(L,r),{floats:p}=this;p[f]=t[d]-this.centreX,p[f+1]=t[d+1]-this.centreY,p[f+2]=p[f+3]=s,p[f+4]=0,p[f+5]=o?s:0}})}addSprite({drawX:t,drawY:n,drawAngle:s},o,i,{frame:c,size:r,flipX:a,clip:d},f,p,h){let y=d&&o.geometries[i].shape!=="rect",w=c?J(c[2],c[3]):J(p.width,p.height),m=this.next(q+4*h+(y?2:0)+(a?1:0),w),{floats:u}=this,l=o.scales[i]??1,x=s[i],T=t[i]-this.centreX,R=n[i]-this.centreY;if(f){let E=(f.left+f.width/2)*l,I=(f.top+f.height/2)*l;(E||I)&&(T+=Math.
cos(x)*E-Math.sin(x)*I,R+=Math.sin(x)*E+Math.cos(x)*I)}u[m]=T,u[m+1]=R,u[m+2]=l*(r?r[0]/2:f?f.width/2:o.radii[i]),u[m+3]=l*(r?r[1]/2:f?f.height/2:o.radii[i]),u[m+4]=x,this.integers[m+5]=c?J(c[0],c[1]):0}addTemplate({drawX:t,drawY:n,drawAngle:s},o,i,c,r=1){let a=t[i]-this.centreX,d=n[i]-this.centreY,f=Math.cos(s[i])*r,p=Math.sin(s[i])*r;for(let h=0;h<o.length;h+=S-1){let y=o[h+6],w=this.next(y<0?y*r:y,c),{floats:m}=this;for(let l=0;l<(y<0?6:2);l+=2)m[w+l]=a+f*o[h+l]-p*o[h+l+1],m[w+l+1]=d+p*o[h+l]+
f*o[h+l+1];if(y<0)continue;let u=o[h+3]?0:2*this.pixel/2;m[w+2]=o[h+2]*r+u,m[w+3]=o[h+3]*r+u,m[w+4]=o[h+4]+s[i],m[w+5]=o[h+5]*r+u}}};var At=4,X=class{instances=new B;palette=it();layer=M();layerIsPainted=!1;layerCount=0;footprints=new P;slots=[];begin(t,{background:n="transparent",transform:s,pixel:o}){let{width:i,height:c}=t.canvas,[r,,,a,d,f]=s,p={centreX:(i/2-d)/r,centreY:(c/2-f)/a};Object.assign(this.instances,p,{pixel:o,count:0}),this.layerIsPainted=!1,this.layerCount=0;let h=this.palette(n),[y,w,m,u]=[0,8,16,24].map(l=>(h>>l&255)/255);t.viewport(0,0,t.drawingBufferWidth,t.drawingBufferHeight),t.clearColor(y*u,w*u,m*u,u),
t.clear(t.COLOR_BUFFER_BIT)}openLayer({width:t,height:n}){let{layer:s}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(s.canvas.width!==t||s.canvas.height!==n)&&Object.assign(s.canvas,{width:t,height:n}),s.resetTransform(),s.clearRect(0,0,t,n)),s}drawInstances(t,{transform:n}){let{instances:s,slots:o}=this;s.count&&t.drawInstances(s.integers,s.count,o,n[0],n[3]),s.count=o.length=0}flush(t,n){this.drawInstances(t,n),this.layerIsPainted&&t.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:t},n,s){let{matter:o}=A(s.world);if(!o)return;let[i,c,r,a,d,f]=s.transform,p=y=>{this.layerIsPainted&&this.flush(n,s),this.instances.addGrains(y,this.palette)},h=()=>{this.openLayer(t).save(),this.layer.setTransform(i,c,r,a,d,f)};o.paint(this.layer,s.ask,s.pixel,{open:h,addGrains:p}),this.layerCount=0}addBodies({canvas:t},n,s){let{instances:o,footprints:i,slots:c}=this,{state:r}=s.world,a=A(s.world);i.begin(s,t),n.sheets.frame++;let[d,f]=["",0],p;for(let h=0,
y;h<r.count;h++){if(!W(r,a,h))continue;let w=s.style?.(h);if(s.style&&!W(r,a,h))continue;let m=w?.image;m&&m!==y&&(p=n.sheets.of(y=m));let u=w?.fill===void 0?!m&&nt(a,h):w.fill,l=a.geometries[h],x=u&&l.shape!=="circle"?Z(l):void 0,T=this.layerCount>=At,R=s.imager?.(h,w);if(x===null||u&&typeof u!="string"||w?.stroke||m&&!(p&&ft(l,w,p))||T&&this.layerIsPainted&&i.meet(h,w,!1,R)){T&&i.meet(h,w,!0,R),s.bodies(this.openLayer(t),h,h+1);continue}this.layerIsPainted&&!T&&this.flush(n,s);for(let v=u&&r,k=0;v;v=
R?.[k++]){u!==d&&(f=this.palette(d=u));let Q=l.parts&&w?.fill===void 0&&ot(l);Q?this.addCoats(v,Q,h,u,a.scales[h]):x?o.addTemplate(v,x,h,f,a.scales[h]):o.addCircle(v,a,h,f)}if(!m||!p?.width)continue;let E=0;for(;E<c.length&&c[E]!==p;)E++;E===g&&(this.drawInstances(n,s),E=0),c[E]=p;let I=w.size||l.shape==="circle"?void 0:s.boxOf?.(l);for(let v=r,k=0;v;v=R?.[k++])o.addSprite(v,a,h,w,I,p,E)}}addCoats(t,n,s,o,i){for(let c of n){let r=Z(c.geometry);this.instances.addTemplate(t,r,s,this.palette(c.color??
o),i)}}};function Mt(e,t){if(!("offsetLeft"in e))return;let{offsetLeft:n,offsetTop:s,clientLeft:o,clientTop:i,clientWidth:c,clientHeight:r}=e;t.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${n+o}px; top: ${s+i}px;
    width: ${c}px; height: ${r}px`,t.isConnected||e.after(t)}function gt(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let t=e,n=t.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!n){let r=t.getContext("2d");if(!r)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:a=>a.paint(r)}}let s=new X,o=s.layer.canvas,
i=()=>{o.isConnected&&o.remove()},c=n.isContextLost()?null:K(n);return t.addEventListener("webglcontextlost",r=>{r.preventDefault(),c=null}),t.addEventListener("webglcontextrestored",()=>c=K(n)),{canvas:e,get webgl(){return!!c&&!n.isContextLost()},release:i,render(r){if(!c||n.isContextLost())return s.layerIsPainted=!1,r.paint(s.openLayer(e)),Mt(e,o);i(),s.begin(n,r),r.under?.(s.openLayer(e)),r.world&&s.addMatter(n,c,r),r.world&&s.addBodies(n,c,r),r.over?.(s.openLayer(e)),s.flush(c,r)}}}
