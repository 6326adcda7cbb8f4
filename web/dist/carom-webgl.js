"use strict";var CaromWebGL=(()=>{var m=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],Dv="#e6b42266",Cv=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],V=w=>w?.[Symbol.for("carom.looks")],u=({alive:w},{types:v},B)=>w[B]&&!(v[B]&16);function Ev({colors:w,types:v,geometries:B},A){let C=w[A];if(C)return C;let E=v[A];if(E)return E&8?Dv:m[E];let{shape:G}=B[A];return G==="circle"||G==="sphere"?m[0]:Cv[A%Cv.length]}var Kv=({color:w,sensor:v})=>w??(v?Dv:void 0),Fv=(w,v)=>w.parts?.flatMap(B=>Fv(B,Kv(B)??v).map(A=>({color:A.color,
geometry:{...w,parts:[A.geometry]}})))??[{color:v,geometry:w}],Gv=j(w=>{let v=Fv(w);return v.some(({color:B})=>B)?v:null}),tv=4096,y=new Map;function ev(w,v){let B=typeof v!="string"||y.get(v);if(B===void 0&&y.size<tv){let{shadowColor:A}=w,[C,E]=["red","blue"].map(G=>(w.shadowColor=G,w.shadowColor=v,w.shadowColor));w.shadowColor=A,y.set(v,B=C===E),B||console.warn(`Carom: ${JSON.stringify(v)} is not a CSS colour, so the default is drawn.`)}return B===!1?m[0]:v}function j(w){let v=new WeakMap;return B=>{
let A=v.get(B);return A===void 0&&v.set(B,A=w(B)),A}}var Ov=1<<18;function f(w=1,v=1){let B=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(B,{width:w,height:v}),B.getContext("2d")}function Pv(w,v){w.fillStyle=ev(w,v),/^(#|rgb)/.test(`${w.fillStyle}`)||(w.fillStyle=`color-mix(in srgb, ${v}, ${v})`);let B=`${w.fillStyle}`,A=B[0]==="#"?B.match(/\w\w/g)?.map(M=>`0x${M}`):B.match(/-?\d[\d.e-]*/g),[C,E,G,D=1]=(A??[]).map(Number),F=B[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(C*F,E*F,G*F,D*255).
buffer)[0]}function Iv(){let w=f(),v=new Map;return B=>{let A=v.get(B);return A===void 0&&(v.size===Ov&&v.clear(),v.set(B,A=Pv(w,B))),A}}var U=32,Y=w=>Math.max(0,Math.min(Math.floor(w),U-1)),Z=class{rows=new Int32Array(U);frame={};size={width:1,height:1};begin(v,B){this.rows.fill(0),this.frame=v,this.size=B}#v(v,B){let{geometries:A,radii:C,scales:E}=V(this.frame.world),G=C[v]?void 0:this.frame.boxOf?.(A[v]),D=G?Math.max(-G.left,G.left+G.width):C[v],F=G?Math.max(-G.top,G.top+G.height):C[v];return D=Math.max(D,B?.size?.[0]/2||0),F=Math.max(F,B?.size?.[1]/2||0),Math.sqrt(D*D+F*F)*(E[v]??1)+2*this.frame.pixel}meet(v,B,A,C,E=this.frame.
world.state){let{rows:G,size:D}=this,{transform:F}=this.frame,M=this.#v(v,B),H=E.drawX[v]*F[0]+F[4],N=E.drawY[v]*F[3]+F[5],I=Y((H-M*F[0])*U/D.width),t=Y((H+M*F[0])*U/D.width),K=Y((N+M*F[3])*U/D.height),J=-1<<I&-1>>>U-1-t,L=0;for(let e=Y((N-M*F[3])*U/D.height);e<=K;e++)L|=G[e]&J,A&&(G[e]|=J);for(let e=0;C&&e<C.length;e++)L|=+this.meet(v,B,A,void 0,C[e]);return L!==0}};function k(w,...v){let B=w.createProgram();return v.forEach((A,C)=>{let E=w.createShader(C?w.FRAGMENT_SHADER:w.VERTEX_SHADER);w.shaderSource(E,`#version 300 es
precision highp float; precision highp int;${A}`),w.compileShader(E),w.attachShader(B,E)}),w.linkProgram(B),w.getProgramParameter(B,w.LINK_STATUS)?B:null}function h(w,v){let B=w.createTexture();w.bindTexture(w.TEXTURE_2D,B);for(let A of[w.TEXTURE_MIN_FILTER,w.TEXTURE_MAG_FILTER])w.texParameteri(w.TEXTURE_2D,A,v);return B}function d(w,v){w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{w.texImage2D(w.TEXTURE_2D,0,w.RGBA,w.RGBA,w.UNSIGNED_BYTE,v)}finally{w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var Hv=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var l=class{known=new WeakMap;frame=0;constructor(v){this.gl=v,this.largest=v.getParameter(v.MAX_TEXTURE_SIZE)}of(v){if(typeof v!="object")return;let{gl:B}=this,A=this.known.get(v);A||(A={texture:h(B,B.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(v,A));let E=v instanceof ImageBitmap||(v.complete?v.src+v.currentSrc:this.frame);return A.version!==E&&(A.version=E,A.width=v.complete===!1?0:v.naturalWidth??v.videoWidth??v.displayWidth??v.width,A.height=v.naturalHeight??v.videoHeight??
v.displayHeight??v.height,A.isRefused=!(Math.max(A.width,A.height)<=this.largest),!A.isRefused&&A.width&&A.height&&this.#v(A,v)),A.isRefused?void 0:A}#v(v,B){let{gl:A}=this;A.bindTexture(A.TEXTURE_2D,v.texture);try{if(B instanceof ImageBitmap||B.naturalWidth){let C=f(v.width,v.height);C.drawImage(B,0,0,v.width,v.height),B=C.canvas}d(A,B)}catch{v.isRefused=!0}}};var s=8,r=0,q=1,$=2,X=4,W=8,i=1024,Lv=2048,Mv="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",xv=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${Mv}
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
  sprite = int(b.z) - ${$};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${X}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,av=w=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${W}];
out vec4 result;
${Hv}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${q}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:w},(v,B)=>`if (sprite >> 2 == ${B}) result = pick(sheets[${B}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,Rv=`
out vec2 at;
void main() {
  ${Mv}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,Qv=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function vv(w){let v=[0,1,W].map(D=>k(w,xv,av(D))),B=k(w,Rv,Qv);if(!B||v.includes(null))return null;let A=v.map(D=>(w.useProgram(D),w.uniform1iv(w.getUniformLocation(D,"sheets"),Array.from({length:W},(F,M)=>1+M)),w.getUniformLocation(D,"scale"))),C=Uint16Array.from({length:6*i},(D,F)=>4*Math.floor(F/6)+[0,1,2,2,1,3][F%6]);w.bindBuffer(w.ELEMENT_ARRAY_BUFFER,w.createBuffer()),w.bufferData(w.ELEMENT_ARRAY_BUFFER,C,w.STATIC_DRAW);let[E,G]=[0,1].map(()=>h(
w,w.NEAREST));return w.enable(w.BLEND),w.blendFunc(w.ONE,w.ONE_MINUS_SRC_ALPHA),{sheets:new l(w),drawInstances(D,F,M,H,N){let{width:I,height:t}=w.canvas,K=Math.min(M.length,2);w.useProgram(v[K]),w.uniform3f(A[K],2*H/I,-2*N/t,1/Math.min(H,N));for(let e=M.length;e>=0;e--)w.activeTexture(w.TEXTURE0+e),w.bindTexture(w.TEXTURE_2D,e?M[e-1].texture:E);let[J,L]=[Math.min(F,i),Math.ceil(F/i)];D.fill(0,F*s,L*J*s);for(let e=0;e<L;e+=Lv){let O=Math.min(L-e,Lv),x=D.subarray(e*i*s);w.texImage2D(w.TEXTURE_2D,0,
w.RGBA32UI,2*J,O,0,w.RGBA_INTEGER,w.UNSIGNED_INT,x),w.drawElementsInstanced(w.TRIANGLES,6*J,w.UNSIGNED_SHORT,0,O)}},drawLayer(D){w.useProgram(B),w.bindTexture(w.TEXTURE_2D,G),d(w,D),w.drawArrays(w.TRIANGLE_STRIP,0,4)}}}var ov=1e-6;function Tv(w,v){let B=v.filter(([F,M],H)=>F!==v.at(H-1)?.[0]||M!==v.at(H-1)?.[1]),A=[0,1].map(F=>B.reduce((M,H)=>M+H[F],0)/B.length),C=(F,[M,H])=>{let[[N,I],[t,K]]=[B[F],B[(F+1)%B.length]];return((t-N)*(H-I)-(K-I)*(M-N))/Math.hypot(t-N,K-I)},E=Math.sign(C(0,A)),G=B.reduce((F,M,H)=>Math.min(F,E*C(H,A)),1/0);return!B.every((F,M)=>E*C(M,B[(M+2)%B.length])>-ov*G)||!(G>0)?!1:(B.forEach((F,M)=>w.push(...A,...F,...B[(M+1)%B.length],-G)),!0)}function Nv(w,v,B,A,C){let{shape:E,width:G,height:D,
radius:F=0,loop:M,cornerRadius:H=0,holes:N}=v,[I,t]=[Math.cos(C),Math.sin(C)],K=({x:L=0,y:e=0})=>[B+I*L-t*e,A+t*L+I*e],J=v.points?.map(K);if(E==="tilemap")return!1;if(E==="polygon")return!H&&!N?.length&&Tv(w,J);if(E==="compound")return v.parts.every(L=>Nv(w,L,...K(L),C+(L.angle??0)));if(E==="circle")w.push(B,A,F,F,0,F,r);else if(J)for(let L=1;L<J.length+(M?1:0);L++){let[[e,O],[x,a]]=[J[L-1],J[L%J.length]],[P,S]=[Math.hypot(x-e,a-O)/2,Math.atan2(a-O,x-e)];w.push((e+x)/2,(O+a)/2,P+F,F,S,F,r)}else{
let L=Math.min(H,G/2,D/2);w.push(B,A,G/2,D/2,C,L,E==="rect"?r:q)}return!0}var Av=j(w=>{let v=[];return Nv(v,w,0,0,0)?Float64Array.from(v):null}),_=65535/X;function Jv({shape:w,cornerRadius:v},{clip:B,size:A,frame:C},{width:E,height:G}){return B&&(A||v||w!=="circle"&&w!=="ellipse"&&w!=="rect")?!1:C?C[0]+C[2]<_&&C[1]+C[3]<_:E<_&&G<_}var wv=(w,v)=>w*X+.5|v*X+.5<<16,b=class{floats=new Float32Array(i*s);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(v,B){let A=this.
count++*s;if(A===this.floats.length){let C=new Float32Array(2*A),E=new Uint32Array(C.buffer);E.set(this.integers),Object.assign(this,{floats:C,integers:E})}return this.floats[A+6]=v,this.integers[A+7]=B,A}addCircle({drawX:v,drawY:B},{radii:A,scales:C},E,G){let D=this.next(r,G),{floats:F}=this;F[D]=v[E]-this.centreX,F[D+1]=B[E]-this.centreY,F[D+2]=F[D+3]=F[D+5]=A[E]*(C[E]??1),F[D+4]=0}addGrains({spots:v,end:B,radius:A,isRound:C,colors:E},G){E.map(G).forEach((D,F)=>{for(let M=0;M<B;M+=3){if((v[M+2]|
0)%E.length!==F)continue;let H=this.next(r,D),{floats:N}=this;N[H]=v[M]-this.centreX,N[H+1]=v[M+1]-this.centreY,N[H+2]=N[H+3]=A,N[H+4]=0,N[H+5]=C?A:0}})}addSprite({drawX:v,drawY:B,drawAngle:A},C,E,{frame:G,size:D,flipX:F,clip:M},H,N,I){let t=M&&C.geometries[E].shape!=="rect",K=G?wv(G[2],G[3]):wv(N.width,N.height),J=this.next($+4*I+(t?2:0)+(F?1:0),K),{floats:L}=this,e=C.scales[E]??1,O=A[E],x=v[E]-this.centreX,a=B[E]-this.centreY;if(H){let P=(H.left+H.width/2)*e,S=(H.top+H.height/2)*e;(P||S)&&(x+=
Math.cos(O)*P-Math.sin(O)*S,a+=Math.sin(O)*P+Math.cos(O)*S)}L[J]=x,L[J+1]=a,L[J+2]=e*(D?D[0]/2:H?H.width/2:C.radii[E]),L[J+3]=e*(D?D[1]/2:H?H.height/2:C.radii[E]),L[J+4]=O,this.integers[J+5]=G?wv(G[0],G[1]):0}addTemplate({drawX:v,drawY:B,drawAngle:A},C,E,G,D=1){let F=v[E]-this.centreX,M=B[E]-this.centreY,H=Math.cos(A[E])*D,N=Math.sin(A[E])*D;for(let I=0;I<C.length;I+=s-1){let t=C[I+6],K=this.next(t<0?t*D:t,G),{floats:J}=this;for(let e=0;e<(t<0?6:2);e+=2)J[K+e]=F+H*C[I+e]-N*C[I+e+1],J[K+e+1]=M+N*
C[I+e]+H*C[I+e+1];if(t<0)continue;let L=C[I+3]?0:2*this.pixel/2;J[K+2]=C[I+2]*D+L,J[K+3]=C[I+3]*D+L,J[K+4]=C[I+4]+A[E],J[K+5]=C[I+5]*D+L}}};var cv=4,g=class{instances=new b;palette=Iv();layer=f();layerIsPainted=!1;layerCount=0;footprints=new Z;slots=[];begin(v,{background:B="transparent",transform:A,pixel:C}){let{width:E,height:G}=v.canvas,[D,,,F,M,H]=A,N={centreX:(E/2-M)/D,centreY:(G/2-H)/F};Object.assign(this.instances,N,{pixel:C,count:0}),this.layerIsPainted=!1,this.layerCount=0;let I=this.palette(B),[t,K,J,L]=[0,8,16,24].map(e=>(I>>e&255)/255);v.viewport(0,0,v.drawingBufferWidth,v.drawingBufferHeight),v.clearColor(t*L,K*L,J*L,L),
v.clear(v.COLOR_BUFFER_BIT)}openLayer({width:v,height:B}){let{layer:A}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(A.canvas.width!==v||A.canvas.height!==B)&&Object.assign(A.canvas,{width:v,height:B}),A.resetTransform(),A.clearRect(0,0,v,B)),A}drawInstances(v,{transform:B}){let{instances:A,slots:C}=this;A.count&&v.drawInstances(A.integers,A.count,C,B[0],B[3]),A.count=C.length=0}flush(v,B){this.drawInstances(v,B),this.layerIsPainted&&v.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:v},B,A){let{matter:C}=V(A.world);if(!C)return;let[E,G,D,F,M,H]=A.transform,N=t=>{this.layerIsPainted&&this.flush(B,A),this.instances.addGrains(t,this.palette)},I=()=>{this.openLayer(v).save(),this.layer.setTransform(E,G,D,F,M,H)};C.paint(this.layer,A.ask,A.pixel,{open:I,addGrains:N}),this.layerCount=0}addBodies({canvas:v},B,A){let{instances:C,footprints:E,slots:G}=this,{state:D}=A.world,F=V(A.world);E.begin(A,v),B.sheets.frame++;let[M,H]=["",0],N;for(let I=0,
t;I<D.count;I++){if(!u(D,F,I))continue;let K=A.style?.(I);if(A.style&&!u(D,F,I))continue;let J=K?.image;J&&J!==t&&(N=B.sheets.of(t=J));let L=K?.fill===void 0?!J&&Ev(F,I):K.fill,e=F.geometries[I],O=L&&e.shape!=="circle"?Av(e):void 0,x=this.layerCount>=cv,a=A.imager?.(I,K);if(O===null||L&&typeof L!="string"||K?.stroke||J&&!(N&&Jv(e,K,N))||x&&this.layerIsPainted&&E.meet(I,K,!1,a)){x&&E.meet(I,K,!0,a),A.bodies(this.openLayer(v),I,I+1);continue}this.layerIsPainted&&!x&&this.flush(B,A);for(let R=L&&D,
p=0;R;R=a?.[p++]){L!==M&&(H=this.palette(M=L));let Bv=e.parts&&K?.fill===void 0&&Gv(e);Bv?this.addCoats(R,Bv,I,L,F.scales[I]):O?C.addTemplate(R,O,I,H,F.scales[I]):C.addCircle(R,F,I,H)}if(!J||!N?.width)continue;let P=0;for(;P<G.length&&G[P]!==N;)P++;P===W&&(this.drawInstances(B,A),P=0),G[P]=N;let S=K.size||e.shape==="circle"?void 0:A.boxOf?.(e);for(let R=D,p=0;R;R=a?.[p++])C.addSprite(R,F,I,K,S,N,P)}}addCoats(v,B,A,C,E){for(let G of B){let D=Av(G.geometry);this.instances.addTemplate(v,D,A,this.palette(
G.color??C),E)}}};function nv(w,v){if(!("offsetLeft"in w))return;let{offsetLeft:B,offsetTop:A,clientLeft:C,clientTop:E,clientWidth:G,clientHeight:D}=w;v.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${B+C}px; top: ${A+E}px;
    width: ${G}px; height: ${D}px`,v.isConnected||w.after(v)}function E0(w){if(typeof w?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${w===null?null:typeof w}.`);let v=w,B=v.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!B){let D=v.getContext("2d");if(!D)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:w,webgl:!1,render:F=>F.paint(D)}}let A=new g,C=A.layer.canvas,
E=()=>{C.isConnected&&C.remove()},G=B.isContextLost()?null:vv(B);return v.addEventListener("webglcontextlost",D=>{D.preventDefault(),G=null}),v.addEventListener("webglcontextrestored",()=>G=vv(B)),{canvas:w,get webgl(){return!!G&&!B.isContextLost()},release:E,render(D){if(!G||B.isContextLost())return A.layerIsPainted=!1,D.paint(A.openLayer(w)),nv(w,C);E(),A.begin(B,D),D.under?.(A.openLayer(w)),D.world&&A.addMatter(B,G,D),D.world&&A.addBodies(B,G,D),D.over?.(A.openLayer(w)),A.flush(G,D)}}}return{createRenderer:E0}})();
